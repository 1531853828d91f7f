// The engine's messages about Scrabble, where a page needs plainer English.

export const messages = {
  in_history_entry: 'Move {entry}: {cause}',
  history_too_long: 'The game is over the limit of {limit} moves.',
  in_record_line: 'Line {line}: {cause}',
  misplaced_play: 'Line {line}: {cause}',
  saved_game_settings: 'A saved game is opened with its own settings.',
  unknown_rules_version: 'This link’s rules are not in this release.',
  rules_not_installed:
    'This game’s board or tiles are not installed ({missing}). Choose the rules and the language, and open it again.',
  no_evaluation: 'There is no learned evaluation for this language, so moves are ranked by equity.',
  no_last_turn: 'The last turn is ignored, since it needs an empty bag and rules like Crossplay’s.',
  leaves_estimated: 'The values of the tiles that a move keeps are estimates for this tile set.',
  no_rack: 'The player to move has no tiles.',
  diagram_out_of_line:
    'The diagram marks a premium on {square}, where this board has none. Paste it with all its spaces, or choose its rules.',
  turn_without_record: 'Only a game’s record has turns to choose from.',
  draw_without_move: 'Choose a move first.',
};
