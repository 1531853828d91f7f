// The engine's messages about Hangman, where a page needs plainer English.

export const messages = {
  answers_contradict: 'That cannot be true together with your other answers.',
  draw_needs_frequencies: 'Drawing words by how common they are needs a list that says so.',
  draw_needs_games: 'Drawing words by how common they are needs a number of games.',
  strategy_cannot_count: 'This strategy cannot count in that way.',
};
