// The engine's messages about the user's own files and the store, in Turkish.

export const messages = {
  // The store
  no_such_file: '“{path}” bulunamadı.',
  file_failure: '“{path}” dosyasına erişilemedi.',
  store_damaged: '“{path}” bozuk olduğu için okunamıyor.',
  store_version: '“{path}” başka bir sürümle kaydedildiği için okunamıyor.',
  missing_data: 'Gereken veriler henüz yüklenmedi.',
  store_restored: '“{path}” bozuk ya da eksikti; aslından onarıldı.',
  store_not_restored: '“{path}” bozuk ya da eksik ve onarılamıyor.',
  bad_index: 'Sözlüğün dizini açılamadı.',
  bad_name:
    '“{name}” ad olamaz. Harf ya da rakamla başlayın; en çok {limit} harf, rakam, tire ve alt çizgi kullanın.',
  name_taken: '“{name}” adı zaten kullanılıyor.',
  name_built_in: '“{name}” hazır gelenlerden birinin adı; başka bir ad seçin.',
  lexicon_is_built_in: '“{name}” hazır bir listenin adı; başka bir ad seçin.',
  no_store: 'Eklenenleri saklayacak bir yer yok.',
  not_stored: '“{name}” adında bir kayıt yok.',
  namesake_file: '“{name}” adlı dosya değil, aynı adlı kayıt kullanıldı.',

  // Any file
  input_too_large: 'Dosya {limit} MiB sınırını aşıyor.',
  unpacked_too_large: 'Dosya açıldığında {limit} bayt sınırını aşıyor.',
  damaged_gzip: 'Sıkıştırılmış dosya bozuk; açıp ekleyin ya da yeniden indirin.',
  stray_quote: '{line}. satırda açılan tırnak aynı satırda kapanmıyor; silin ya da kapatın.',
  line_too_long: '{line}. satır {limit} bayt sınırını aşıyor; her satıra bir kayıt yazın.',
  broken_json:
    '{line}. satır, {column}. sütun: JSON bozuk; eksik ya da fazla virgül, ayraç veya tırnak arayın.',
  several_lists:
    '{line}. satır: JSON nesnesinde hem “{first}” hem “{second}” var; kayıtları tek bir dizi olarak verin.',
  word_graph_order: 'Bu sözcük dosyası başka bir dilin harf sırasını kullanıyor; dilini seçin.',
  word_graph_taken_as_english:
    'Bu tür dosya harflerini belirtmez; İngilizce varsayıldı. Başka bir dildeyse dilini seçin.',
  own_rules_not_installed:
    'Bu, kurulu olmayan “{name}” kurallarıyla yazılmış; önce kural dosyasını ekleyin.',
  own_tiles_not_installed:
    'Bu, kurulu olmayan “{name}” taşlarıyla yazılmış; önce o dilde bir sözcük listesi ekleyin.',
  keys_or_values:
    '{line}. satır: kayıtların anahtarlar mı değerler mi olduğu belli değil; tek bir dizi olarak verin.',

  // Language files
  language_file_too_large: 'Bir dil dosyası en çok {limit} bayt olabilir.',
  language_syntax: 'Dil dosyasının {line}. satırı okunamadı.',
  language_name: 'Dil dosyasında “{key}” 1–{limit} karakter olmalı.',
  alphabet_size: 'Dil dosyasında “{key}” 1–{limit} harf içermeli; {given} harf var.',
  letter_too_long:
    'Dil dosyasında “{key}” harfleri boşlukla ayrılmalı ve en çok {limit} karakter olmalı.',
  reserved_character: 'Dil dosyasında “{key}” içindeki “{found}” bir harfin parçası olamaz.',
  letter_listed_twice: 'Dil dosyasında “{key}” içinde “{letter}” iki kez geçiyor.',
  letter_not_small: 'Dil dosyasındaki harfler küçük yazılmalı; “{letter}” öyle değil.',
  capital_count: 'Dil dosyasında {letters} harfe karşılık {capitals} büyük harf var.',
  capital_length: 'Dil dosyasında “{letter}” ile büyüğü “{capital}” aynı uzunlukta değil.',
  shared_capital: 'Dil dosyasında iki harfin büyüğü aynı: “{capital}”.',
  unknown_vowel: 'Dil dosyasındaki “{vowel}” ünlüsü harfler arasında yok.',
  unknown_encoding: 'Dil dosyasındaki “{label}” bilinen bir kodlama değil.',
  bad_fold: 'Dil dosyasında “{from}”, “{to}” olarak okunamaz; tek bir karakter harflere eşlenmeli.',

  // Word lists
  not_a_word_graph: 'Sözlük verileri bu sürümle yazılmamış.',
  word_length: 'Listede {found} harfli bir kelime var; bu uzunluk kullanılamaz.',
  foreign_letter: 'Bir kelimede alfabede olmayan bir harf var.',
  frequency: 'Sıklık sıfır ya da daha büyük bir sayı olmalı.',
  too_many_words: 'Listedeki kelime sayısı sınırı aşıyor.',
  no_words: 'Listede hiç kelime yok.',
  no_words_in_alphabet:
    'Listede seçili dilin alfabesiyle yazılmış kelime yok ({line}. satır: “{example}”). Listenin dilini seçin.',
  several_words_on_line:
    '{line}. satırda birkaç kelime var: “{example}”. Her satıra bir kelime yazın; tanımlardan önce iki nokta koyun.',
  anagram_quiz:
    '{line}. satırda bir anagram testi başlıyor: “{example}”. Yalnızca yanıtları, her satıra bir tane yazın.',
  source_code: '{line}. satır kaynak koda benziyor: “{example}”. Her satıra bir kelime yazın.',
  no_word_key: '{line}. satırdaki kayıtta “word” anahtarı yok; kelimeyi bu anahtarla verin.',
  broken_hunspell:
    '.{extension} dosyasının {line}. satırı okunamadı. Düzeltin ya da yalnızca .dic dosyasını seçin.',
  hunspell_too_large: '.dic ve .aff dosyaları {limit} bayt sınırını aşıyor.',
  reading_stopped: 'Listenin okunması durduruldu.',
  damaged_word_graph: 'Dosya bozuk ya da bir kelime çizgesi değil; yeniden indirin.',
  word_graph_alphabet: 'Dosyada seçili dilin alfabesinden çok harf var. Dosyanın dilini seçin.',
  word_graph_too_large: 'Kelime çizgesi bu biçimin {limit} düğüm sınırını aşıyor.',
  damaged_lexicon: 'Sözlüğün verileri bozuk.',
  lexicon_version: 'Sözlük başka bir sürümle kaydedilmiş.',
  lexicon_alphabet: 'Sözlük seçili dilin alfabesiyle yazılmamış.',
  skipped_foreign:
    'Alfabede olmayan bir karakter içeren {count} satır atlandı. Örnek, {line}. satır: “{example}”.',
  skipped_phrases: 'Birkaç kelime içeren {count} satır atlandı. Örnek, {line}. satır: “{example}”.',
  skipped_too_long: 'Fazla uzun {count} satır atlandı. Örnek, {line}. satır: “{example}”.',
  skipped_empty: 'Kelime içermeyen {count} satır atlandı. Örnek, {line}. satır: “{example}”.',
  unread_counts: '{count} satırın sayısı okunamadı. Örnek, {line}. satır: “{example}”.',
  stems_only:
    'Yalnızca kökler okundu ({line}. satır: “{example}”). Çekimli biçimler için .aff dosyasını da seçin.',
  heading_or_word: '{line}. satırdaki “{example}” kelime sayıldı; başlıksa önüne # koyun.',

  // Leave values
  leaves_damaged: 'Kalan taş değerleri bozuk ya da dosya bilinen bir biçimde değil.',
  leaves_too_new: 'Kalan taş değerleri daha yeni bir sürümle kaydedilmiş.',
  leaves_unknown_tile: 'Dosyada seçili dilin alfabesinden çok taş var. Dosyanın dilini seçin.',
  leaves_too_many_kinds: 'Bu dosya en çok {limit} tür taş alır; takımda {found} tür var.',
  not_leave_and_value: '{line}. satır taşlar ve değerleri olarak okunamadı. Örnek: ER,4.7',
  unreadable_leave: '{line}. satırdaki taşlar okunamadı. Düzeltin ya da dosyanın dilini seçin.',
  repeated_leave: '{line}. satır {leave} için ikinci bir değer veriyor; birini silin.',
  no_leaves: 'Dosyada kalan taş değeri yok.',

  // Rule files
  empty_rule_file: 'Kural dosyası boş.',
  rule_file_too_large: 'Kural dosyası {limit} bayt sınırını aşıyor.',
  rule_file_syntax: 'Kural dosyasının {line}. satırı okunamadı.',
  rule_out_of_range: 'Kural dosyasındaki {found} değeri {least} ile {most} arasında olmalı.',
  tile_count: 'Bir takımda “{tile}” taşından en çok {most} tane olabilir; burada {found} tane var.',
  tile_points: '“{tile}” taşının puanı 0–{most} arasında olmalı; burada {found}.',
  board_size: 'Tahta {least}–{most} satırlı olmalı; burada {rows} satır var.',
  layout_row_length: 'Tahtanın {row}. satırında {expected} kare olmalı, ama {found} var.',
  unknown_premium: 'Tahtanın {row}. satırındaki “{found}” şunlardan biri değil: . d t q D T Q',
  too_many_premiums: 'Tek bir hamlenin kelime çarpanı {limit} sınırını aşabiliyor.',
  tile_not_in_alphabet: '“{found}” taşı seçili dilin alfabesinde yok.',
  repeated_tile: '“{found}” taşı iki kez yazılmış.',
  wheel_rules_too_large: 'Kural dosyası {kibibytes} KiB sınırını aşıyor.',
  wheel_rules_unreadable: 'Kural dosyasının {line}. satırı okunamadı.',
  unknown_wheel_base: 'Kural dosyasında “base” için “show” ya da “show-2015” yazın; şu an {found}.',
  unknown_wedge:
    '{found} bir dilim değil. 1–{limit} arasında bir tutar ya da “top”, “bankrupt”, “lose_a_turn”, “free_play” yazın.',
  wheel_list_length: 'Kural dosyasında “{name}” {least}–{most} öğe içermeli; {length} öğe var.',
  amount_too_large: '{amount} tutarı {limit} sınırını aşıyor.',
  top_wedge_empty: 'En yüksek dilimin tutarı sıfırdan büyük olmalı.',
  puzzle_row_length: 'Panonun bir satırı 1–{most} kutulu olmalı; burada {cells} kutu var.',
  no_wedge_pays: 'Hiçbir dilim para kazandırmıyor.',
  wild_card_wedge: 'Joker Kartının dilimi ({wedge}) para kazandıran bir dilim olmalı.',

  // Puzzle archives
  archive_empty: 'Dosyada hiç bulmaca yok.',
  archive_unreadable: 'Dosyada okunabilen bir bulmaca yok. Örnek, {line}. satır: “{example}”.',
  archive_too_large: 'Arşiv fazla büyük.',
  archive_unclear_column:
    '{line}. satır: bulmacaların hangi sütunda olduğu belli değil; o sütunun başlığını “puzzle” yapın.',
  archive_lines_skipped:
    'Bulmaca olarak okunamayan {count} satır atlandı. Örnek, {line}. satır: “{example}”.',
};
