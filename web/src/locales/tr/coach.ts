// What the Scrabble coach and the Learn page say, in Turkish.

export const texts = {
  'The coach is comparing it with the first move…': 'Koç bunu ilk hamleyle karşılaştırıyor…',
  'Choose another move, and the coach compares the two.':
    'Başka bir hamle seçin, koç ikisini karşılaştırsın.',
  Learn: 'Öğren',
  'Learn from it': 'Ders çıkar',
  'Learn from your games': 'Oyunlarınızdan öğrenin',
  'Add your games to see what costs you most, and to try your mistakes again.':
    'En çok nerede kaybettiğinizi görmek ve hatalarınızı yeniden denemek için oyunlarınızı ekleyin.',
  'Add GCG files': 'GCG dosyaları ekle',
  'Skipped {name}: {cause}': 'Atlanan dosya {name}: {cause}',
  'This browser cannot keep all of these games.': 'Bu tarayıcı bu oyunların hepsini saklayamıyor.',
  'Whose mistakes': 'Kimin hataları',
  'Everyone’s': 'Herkesin',
  'Only large mistakes': 'Yalnızca büyük hatalar',
  'No mistake was found.': 'Hata bulunamadı.',
  'What costs most': 'Hata türü',
  'Missed points': 'Kaçan puanlar',
  Leaves: 'Elde kalanlar',
  Defence: 'Savunma',
  Setups: 'Hazırlık',
  Endgames: 'Oyun sonları',
  Phonies: 'Geçersiz kelimeler',
  'Other mistakes': 'Diğer hatalar',
  '100% of chance is one whole game. Choose a row for its puzzles alone.':
    '%100 şans, tam bir oyun demektir. Yalnızca bir türün bulmacaları için satırını seçin.',
  'Try {n} mistake again': '{n} hatayı yeniden dene',
  'Try {n} mistakes again': '{n} hatayı yeniden dene',
  'Words that you missed': 'Kaçırdığınız kelimeler',
  'Remove all these games?': 'Bu oyunların hepsi kaldırılsın mı?',
  'Remove them': 'Hepsini kaldır',
  'Remove {name}': 'Kaldır: {name}',
  'Puzzle {n} of {total}': 'Bulmaca {n} / {total}',
  '{n} in the bag': 'Torbada {n} taş',
  'Show the answer': 'Cevabı göster',
  'That is the move of the game. Try again.': 'Oyunda da bu oynanmıştı. Yeniden deneyin.',
  'There is a better move. Try again.': 'Daha iyi bir hamle var. Yeniden deneyin.',
  'There seems to be a better move. Try again.':
    'Daha iyi bir hamle var gibi görünüyor. Yeniden deneyin.',
  '{n} wrong try': '{n} yanlış deneme',
  '{n} wrong tries': '{n} yanlış deneme',
  'Mistakes left out, as only a part of the rack is known: {n}':
    'Elin yalnızca bir kısmı bilindiği için sayılmayan hatalar: {n}',
  'That may be as good; the search could not tell.':
    'Bu da o kadar iyi olabilir; arama karar veremedi.',
  'Good: the best move is only slightly better.':
    'Güzel: en iyi hamle bundan yalnızca biraz daha iyi.',
  'Right: that is about as good.': 'Doğru: bu da aşağı yukarı o kadar iyi.',
  'In the game, {name}': 'Oyunda, {name}',
};

export const messages = {
  // Sentences, less their full stops
  coach_plain: '{mover} {fact}',
  coach_also: 'Ayrıca {fact}',
  coach_despite: '{behind} {merit}, ama {ahead} {fact}',
  coach_drawback: '{behind} {merit}, ama {fact}',
  little_between: '{ahead} ile {behind} arasında pek fark yok',
  all_but_decided: 'İster {ahead} ister {behind} seçilsin, oyunun sonucu hemen hemen belli',
  too_short_to_tell: 'Arama, {ahead} ile {behind} arasında karar verecek kadar uzun sürmedi',
  wins_more_games: 'Simülasyonda {ahead} yaklaşık %{high}, {behind} ise %{low} kazanıyor',
  wins_slightly_more: '{ahead} biraz daha sık kazanıyor, ama bunun tek bir açık nedeni yok',
  gains_points: 'Simülasyonda {ahead}, {behind} hamlesinden yaklaşık {points} puan kârlı çıkıyor',
  has_more_equity: 'Yalnızca değere bakılırsa {ahead} yaklaşık {points} puan önde',
  lead_wants_safety: '{ahead} sonrasında {lead} puan öndesiniz; güvenlik puandan daha değerli',
  deficit_wants_bingo:
    '{ahead} sonrasında hâlâ {deficit} puan geridesiniz; size puandan çok bir yedili gerek',
  wins_more_draws: 'Bütün çekişler sayılınca {ahead} %{high}, {behind} ise %{low} kazanıyor',
  wins_same_draws: 'Bütün çekişler sayılınca hem {ahead} hem {behind} %{share} kazanıyor',
  wins_instead:
    'En iyi oyunla {ahead} {lead} farkla kazanıyor, {behind} ise {deficit} farkla kaybediyor',
  ends_better: 'En iyi oyunla {ahead}, {behind} hamlesinden {points} puan daha iyi bitiriyor',
  ends_level: 'En iyi oyunla {ahead} ve {behind} aynı farkla bitiriyor',
  seems_to_end_better:
    'Bulunan ama kanıtlanmayan devam yollarında {ahead} {points} puan daha iyi bitiriyor',
  came_off: 'Hamle itirazla kaldırıldı ve sıra kaybedildi; doğru hamle: {ahead}',
  cost_the_turn: 'Hamle itirazla kaldırıldı ve sıra kaybedildi',
  known_tiles_score: 'Bilinen taşlarla {ahead}, {behind} hamlesinden {points} puan fazla getiriyor',
  known_tiles_favour: 'Bilinen taşlarla {ahead}, {behind} hamlesinden daha iyi görünüyor',
  outscores: '{ahead}, {behind} hamlesinden {points} puan fazla getiriyor',
  scores_and_ends_better:
    '{ahead}, {behind} hamlesinden {gain} puan fazla getiriyor ve en iyi oyunla {points} puan daha iyi bitiriyor',
  play_first: 'Önce {ahead} oynayın: {points} puanlık {play} sonraki elde de oynanabiliyor',

  // What a move does
  scores_more: '{points} puan fazla getiriyor',
  scores_bingo: 'yedili yaparak {points} puan fazla getiriyor',
  keeps_better_tiles: 'elde daha iyi taşlar ({kept}) bırakıyor',
  turns_over: 'bütün eli yeniliyor',
  gives_less: 'rakibe daha az fırsat veriyor',
  better_leave: 'elde {worse} yerine yaklaşık {points} puan daha değerli olan {kept} bırakıyor',
  saves_blank:
    'jokeri saklıyor: elde {worse} yerine {kept} kalması yaklaşık {points} puan değerinde',
  good_leave: 'elde, yepyeni bir elden yaklaşık {points} puan daha değerli olan {kept} bırakıyor',
  bad_leave: 'elde, yepyeni bir elden yaklaşık {points} puan daha kötü olan {worse} bırakıyor',
  and_bingos: '{fact}; sonraki elde yedili olasılığı %{low} yerine %{high}',
  next_bingo: 'sonraki elde %{high} olasılıkla yedili getiriyor; {rival} sonrasında bu oran %{low}',
  next_score: 'sonraki elde ortalama {high} puan getiriyor; {rival} sonrasında ortalama {low}',
  next_out:
    'sonraki elde %{high} olasılıkla bitirmenizi sağlıyor; {rival} sonrasında bu oran %{low}',
  opens_place: '{place} açıyor: {effect}',
  blocks_place: '{place} kapatıyor: {effect}',
  tighter_board: 'tahtayı daha kapalı bırakıyor: {effect}',
  empties_bag: 'torbayı boşaltıyor; rakip oyun sonunu elinizi bilerek oynuyor',
  goes_out_now: 'oyunu hemen bitiriyor ve rakibin elinde {tiles} kalıyor',
  goes_out_too_soon: 'oyunu erken bitiriyor; {rival} daha çok puan toplamaya zaman bırakıyor',
  goes_out_next: 'sonraki elde {play} ile bitirmenizi sağlıyor',
  goes_out_first: '{rival} hamlesinin aksine, önce sizin bitirmenizi sağlıyor',
  lets_out: 'rakibin {play} ile bitirmesine izin veriyor',
  blocks_out: 'rakibin {play} ile bitirmesini engelliyor',
  blocks_reply: 'rakibin {points} puanlık {play} hamlesini engelliyor',
  allows_reply: 'rakibe {points} puanlık {play} hamlesini veriyor',
  sticks_opponent: 'rakibe {tile} taşını oynayacak yer bırakmıyor',
  sticks_player: 'size {tile} taşını oynayacak yer bırakmıyor',
  takes_time: 'rakip oynayamazken taşlarınızı {turns} hamleye yayıyor',
  keeps_play: 'sonraki ele {points} puanlık {play} hamlesini saklıyor',
  replies_average: 'rakibin cevabı ortalama {own} puan, {rival} sonrasında ise {other}',
  replies_bingo: 'rakibin yedili olasılığı %{own}, {rival} sonrasında ise %{other}',

  // Places, as objects of a verb, and moves
  triple_word_at: '{square} karesindeki üç kat kelimeyi',
  along_row: '{row}. satırı',
  down_column: '{column} sütununu',
  the_play: '{word}',
  the_exchange: '{tiles} değişimi',
  the_pass: 'Pas',
};
