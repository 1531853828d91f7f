// The engine's messages for every page, where a page needs plainer English.

export const messages = {
  too_few: 'This must be at least 1.',
  over_limit: 'The most is {limit}, and this is {given}.',
  no_time: 'The time must be more than 0 seconds.',
  lengths_crossed: 'The shortest length, {min}, is more than the longest, {max}.',
  wrong_type: 'This value cannot be used here.',
  no_default_lexicon: 'This language has no built-in word list. Add one of your own.',
  panic: 'Wordwright failed on this request. Nothing was lost.',
  server_fault: 'Wordwright failed on this request. Nothing was lost.',
  server_busy: 'Wordwright is busy. Try again in a moment.',
  server_timeout: 'This was stopped, or took over {limit} seconds.',
  body_late: 'The request did not arrive in time.',
  body_too_large: 'This is over the limit of {limit} MiB.',
  foreign_host: 'Wordwright does not answer to this name. Use its computer’s IP address.',
  no_files: 'A file cannot be named here. Choose from the list.',
};
