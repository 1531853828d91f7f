// The top of every page: the games, the interface's language and the theme.

import { DEVICE_PATH, host } from '../core/host';
import { LOCALES, locale, t } from '../core/i18n';
import { prefer, preference } from '../core/preferences';
import { link } from '../core/route';
import { IconButton } from '../ui/buttons';
import { Icon } from '../ui/icons';
import { type Section, sections } from './pages';

/** `light`, `dark`, or `system` until the user has chosen. */
export function theme(): string {
  return preference('theme') ?? 'system';
}

export function Header({ current }: { current?: Section }) {
  return (
    <header class="header">
      <a class="brand" href={link('')}>
        <img src="icon.svg" alt="" />
        <span>Wordwright</span>
      </a>
      <nav class="games" aria-label={t('Games')}>
        {sections().map(({ id, name, pages }) => (
          <a href={link(pages[0].path)} aria-current={id === current?.id}>
            <Icon name={id} />
            {name}
          </a>
        ))}
      </nav>
      <div class="tools">
        <LocalePicker />
        {host.device && (
          <a
            class="icon-button"
            href={link(DEVICE_PATH)}
            aria-label={t('This device')}
            title={t('This device')}
          >
            <Icon name="device" />
          </a>
        )}
        <ThemeButton />
      </div>
    </header>
  );
}

function LocalePicker() {
  return (
    <div class="locale">
      <span aria-hidden>{locale.value.toUpperCase()}</span>
      <select
        class="quiet"
        aria-label={t('Interface language')}
        value={locale.value}
        onChange={(event) => prefer('locale', event.currentTarget.value)}
      >
        {Object.entries(LOCALES).map(([code, { name }]) => (
          <option value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function ThemeButton() {
  const followsDark = theme() === 'system' && matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark = theme() === 'dark' || followsDark;
  return (
    <IconButton
      icon={isDark ? 'sun' : 'moon'}
      label={isDark ? t('Light theme') : t('Dark theme')}
      onPress={() => prefer('theme', isDark ? 'light' : 'dark')}
    />
  );
}
