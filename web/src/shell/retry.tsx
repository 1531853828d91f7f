// What floats over a page whose request has failed.

import { failures, settleFailures } from '../core/failures';
import { t, worded } from '../core/i18n';
import { Button } from '../ui/buttons';

export function RetryBanner() {
  const [first] = failures.value;
  if (!first) return null;
  return (
    <div class="banner failure" role="alert">
      <p>{worded(first.error)}</p>
      <Button primary onPress={() => settleFailures(true)}>
        {t('Retry')}
      </Button>
    </div>
  );
}
