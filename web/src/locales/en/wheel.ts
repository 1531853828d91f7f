// The engine's messages about Wheel of Fortune, where a page needs plainer English.

export const messages = {
  unknown_wheel_move: 'That is no move of this game.',
  no_wedge_amount: 'Type the amount that a consonant pays.',
};
