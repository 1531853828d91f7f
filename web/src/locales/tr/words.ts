// What the Words page says, in Turkish.

export const texts = {
  'Find words': 'Kelime bul',
  'Your tiles, with ? for a blank.': 'Elinizdeki harfler; joker için ? yazın.',
  Pattern: 'Kalıp',
  '_ is one letter and * is any run. Its letters use no tiles.':
    '_ tek harf, * herhangi bir dizidir. Kalıptaki harfler taş harcamaz.',
  'Regular expression': 'Düzenli ifade',
  'Use the whole rack': 'Bütün harfleri kullan',
  Length: 'Uzunluk',
  'A–Z': 'A–Z',
  Order: 'Sıralama',
  'No word in this list fits.': 'Bu listede uyan kelime yok.',
  'Words and their hooks': 'Kelimeler ve eklenebilen harfler',
  'Front hooks': 'Başına gelenler',
  Word: 'Kelime',
  'Back hooks': 'Sonuna gelenler',
  Blanks: 'Jokerler',
  'Type a rack or a pattern, or try one of these.':
    'Harflerinizi ya da bir kalıp yazın veya şunlardan birini deneyin.',
  'in the list': 'listede var',
  'Check words': 'Kelime denetle',
  'Words to check': 'Denetlenecek kelimeler',
  'More filters': 'Daha çok süzgeç',
};

export const messages = {
  no_word_given: 'Denetlenecek bir kelime yazın.',
  exact_needs_rack: 'Bütün harfleri kullanmak için önce harflerinizi yazın.',
  regex_syntax: '“{regex}” geçerli bir düzenli ifade değil.',
  regex_word_boundary: 'Kelimenin başı ve sonu için \\b yerine ^ ve $ kullanın.',
  regex_too_long: 'En çok {limit} karakter olabilir.',
  regex_too_intricate: 'Bu düzenli ifade fazla karmaşık.',
  pattern_too_long: 'En çok {limit} harf olabilir.',
  search_rack_too_long: 'En çok {limit} taş olabilir.',
};
