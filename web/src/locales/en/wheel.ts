// The engine's messages about Wheel of Fortune, where a page needs plainer English.

export const messages = {
  unknown_wheel_move: 'That is no move of this game.',
  deal_damaged: 'This game’s puzzles are damaged, or a later release wrote them.',
  deal_of_other_language: 'This game’s puzzles are in another language.',
  no_wedge_amount: 'Type the amount that a consonant pays.',
};
