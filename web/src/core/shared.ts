// What the service worker and the pages agree on about a picture that another app shares.

/** The address that receives it, and the cache and the entry in which it waits for a page. */
export const SHARED = 'shared-picture';
/** The form's field that holds it. */
export const SHARED_FIELD = 'picture';
