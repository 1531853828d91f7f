// Copying the link to a page.

import { useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { state } from '../core/route';
import { Button, IconButton } from '../ui/buttons';
import { showDialog } from '../ui/dialog';
import { TextField } from '../ui/fields';

export function CopyLink() {
  const isCopied = useDraft(state(), false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      isCopied.value = true;
    } catch {
      // A browser offers its clipboard only to this machine and to HTTPS, and may refuse even them.
      showLink(() => (isCopied.value = true));
    }
  };
  return (
    <IconButton
      icon={isCopied.value ? 'check' : 'link'}
      label={isCopied.value ? t('Link copied') : t('Copy link')}
      onPress={copy}
    />
  );
}

function showLink(onCopied: () => void) {
  showDialog(t('Copy link'), (close) => {
    const copy = () => {
      document.querySelector<HTMLInputElement>('#link')?.select();
      if (!document.execCommand('copy')) return;
      close();
      onCopied();
    };
    return (
      <>
        <TextField
          name="link"
          label={t('Link to this page')}
          value={location.href}
          readOnly
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="buttons">
          <Button primary onPress={copy}>
            {t('Copy')}
          </Button>
          <Button onPress={close}>{t('Close')}</Button>
        </div>
      </>
    );
  });
}
