// What surrounds every page.

import { DEVICE_PATH, host } from '../core/host';
import { t } from '../core/i18n';
import { canTravel, link, path, travel } from '../core/route';
import { IconButton, Pressable } from '../ui/buttons';
import { Header } from './header';
import { HomePage } from './home';
import { type Page, type Section, sections } from './pages';
import { CopyLink } from './share';
import { SourcePicker } from './source';

function whereWeAre() {
  const section = sections().find(({ id }) => id === path.value.split('/')[0]);
  const page = section?.pages.find((own) => own.path === path.value) ?? section?.pages[0];
  return section && page && { section, page };
}

function devicePage() {
  return path.value === DEVICE_PATH ? host.device : undefined;
}

export function pageTitle(): string {
  if (devicePage()) return `${t('This device')} · Wordwright`;
  const here = whereWeAre();
  return here ? `${here.section.title}: ${here.page.name} · Wordwright` : 'Wordwright';
}

export function App() {
  const here = whereWeAre();
  const View = here?.page.view ?? devicePage() ?? HomePage;
  return (
    <div class="app" data-game={here?.section.id}>
      <Pressable class="skip" onPress={() => document.getElementById('page')?.focus()}>
        {t('Skip to the page')}
      </Pressable>
      <Header current={here?.section} />
      <main>
        {here && <Toolbar {...here} />}
        <div id="page" key={path.value} tabIndex={-1}>
          <View />
        </div>
      </main>
    </div>
  );
}

function Toolbar({ section: { title, pages }, page }: { section: Section; page: Page }) {
  return (
    <div class="toolbar">
      <h1>{title}</h1>
      {pages.length > 1 && (
        <nav class="tabs" aria-label={title}>
          {pages.map((own) => (
            <a href={link(own.path)} aria-current={own === page ? 'page' : undefined}>
              {own.name}
            </a>
          ))}
        </nav>
      )}
      <div class="tools">
        <SourcePicker isStudy={!!page.isStudy} />
        <IconButton icon="undo" label={t('Undo')} off={!canTravel(-1)} onPress={() => travel(-1)} />
        <IconButton icon="redo" label={t('Redo')} off={!canTravel(1)} onPress={() => travel(1)} />
        <CopyLink />
      </div>
    </div>
  );
}
