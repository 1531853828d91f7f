// The categories of English puzzles, in Turkish.

import type { Category } from '../../wheel/categories';

export const categories: Record<Category, string> = {
  'Around the House': 'Evin İçinde',
  'Before & After': 'Önce ve Sonra',
  Character: 'Karakter',
  Event: 'Olay',
  'Food & Drink': 'Yiyecek ve İçecek',
  'Fun & Games': 'Oyun ve Eğlence',
  'In the Kitchen': 'Mutfakta',
  Landmark: 'Ünlü Yer',
  'Living Thing': 'Canlı',
  Occupation: 'Meslek',
  'On the Map': 'Haritada',
  People: 'Kişiler',
  Person: 'Kişi',
  Phrase: 'İfade',
  Place: 'Yer',
  'Proper Name': 'Özel Ad',
  Quotation: 'Alıntı',
  'Rhyme Time': 'Kafiye',
  'Same Letter': 'Aynı Harf',
  'Same Name': 'Aynı Ad',
  'Show Biz': 'Gösteri Dünyası',
  'Song Lyrics': 'Şarkı Sözü',
  Thing: 'Şey',
  Things: 'Şeyler',
  Title: 'Eser Adı',
  'What Are You Doing?': 'Ne Yapıyorsunuz?',
  'What Are You Wearing?': 'Ne Giyiyorsunuz?',
};
