// The engine's messages about the user's own files and the store, where a page needs plainer English.

export const messages = {
  top_wedge_empty: 'The top wedge must pay more than 0.',
  name_taken: 'You already have a “{name}”.',
  lexicon_is_built_in: '“{name}” is built in. Choose another name.',
  word_graph_order: 'This word graph looks like {likely}, and not {alphabet}. Choose its language.',
  word_graph_taken_as_english:
    'A word graph does not name its letters, so English is assumed. If it is in another language, choose that.',
  own_rules_not_installed: 'This was written under the rules “{name}”. Add their file first.',
  own_tiles_not_installed:
    'This was written with the tiles “{name}”. Add a word list in that language first.',
  no_store: 'There is nowhere to keep what you add.',
  namesake_file: 'The stored “{name}” was used, and not the file of that name.',
  language_name: 'In the language file, “{key}” must be 1 to {limit} characters.',
  alphabet_size: 'In the language file, “{key}” must list 1 to {limit} letters, but lists {given}.',
  letter_too_long:
    'In the language file, “{key}” needs spaces between letters of at most {limit} characters.',
  reserved_character:
    'In the language file, “{key}” holds “{found}”, which cannot be part of a letter.',
  letter_listed_twice: 'In the language file, “{key}” lists “{letter}” twice.',
  letter_not_small: 'The language file’s letters must be small, and “{letter}” is not.',
  capital_count: 'The language file has {capitals} capitals for {letters} letters.',
  capital_length: 'In the language file, “{letter}” and its capital “{capital}” differ in length.',
  shared_capital: 'In the language file, two letters share the capital “{capital}”.',
  unknown_vowel: 'The language file’s vowel “{vowel}” is not among its letters.',
  unknown_encoding: 'The language file’s “{label}” is no known encoding.',
  bad_fold: 'The language file must fold one character to letters, and not “{from}” to “{to}”.',
  no_words_in_alphabet:
    'The list has no words in the {alphabet} alphabet: line {line} has “{example}”. If it is in another language, choose that.',
  several_words_on_line:
    'Line {line} has several words: “{example}”. Put one word on each line, with a colon before any definition, or head the words’ column “word”.',
  no_word_key: 'The record on line {line} has no key “word”. Give the word that key.',
  word_graph_alphabet:
    'The file has more letters than the {alphabet} alphabet. If it is for another language, choose that.',
};
