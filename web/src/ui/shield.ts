// The guard against double taps. A button's action often puts something else under the finger, so
// the spot itself is covered for a moment, whatever comes to stand there.

const DOUBLE_TAP_MS = 400;
/** A second tap lands near the first, which may be at the button's edge. */
const MARGIN_PX = 6;

/** Calls `act`, and then covers the place of the element that was tapped. */
export function shielded(event: MouseEvent, act?: () => void): void {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  act?.();
  // A key made this click.
  if (!event.detail) return;
  const shield = Object.assign(document.createElement('div'), { className: 'shield' });
  Object.assign(shield.style, {
    left: `${box.left - MARGIN_PX}px`,
    top: `${box.top - MARGIN_PX}px`,
    width: `${box.width + 2 * MARGIN_PX}px`,
    height: `${box.height + 2 * MARGIN_PX}px`,
  });
  // The focus stays where the action put it.
  shield.addEventListener('mousedown', (second) => second.preventDefault());
  (document.querySelector('dialog[open]') ?? document.body).append(shield);
  const remove = () => shield.remove();
  shield.animate(null, DOUBLE_TAP_MS).finished.then(remove, remove);
}
