// What only the static site says, in Turkish.

export const texts = {
  'A new version is ready.': 'Yeni bir sürüm hazır.',
  Update: 'Güncelle',
  'Downloading {size}, this once…': 'Bir kereliğine {size} indiriliyor…',
  Download: 'İndirme',
  'The browser could not keep this download, so it will not work offline.':
    'Tarayıcı bu indirmeyi saklayamadı; bu yüzden çevrimdışı çalışmayacak.',
  'Nothing that you type or add leaves this device.':
    'Yazdığınız ya da eklediğiniz hiçbir şey bu cihazdan çıkmaz.',
  'Notices and licences': 'Bildirimler ve lisanslar',
  Offline: 'Çevrimdışı',
  'Each game is downloaded when you first use it, and then works with no network.':
    'Her oyun ilk kullanışınızda indirilir, sonra da internetsiz çalışır.',
  'Every game is on this device.': 'Bütün oyunlar bu cihazda.',
  'The site cannot start offline yet. It needs HTTPS for that.':
    'Site henüz çevrimdışı açılamıyor. Bunun için HTTPS gerekir.',
  'Download everything ({size})': 'Hepsini indir ({size})',
  'Add your own': 'Kendi dosyanızı ekleyin',
  'Kind of file': 'Dosyanın türü',
  'Word list': 'Sözcük listesi',
  'Puzzle archive': 'Bulmaca arşivi',
  'Rule file': 'Kural dosyası',
  'Leave values': 'Kalan taş değerleri',
  'Its language': 'Dili',
  'English, or as it says': 'İngilizce ya da belirttiği',
  'Choose a file': 'Dosya seçin',
  'If it has an .aff file or a language file, choose that too.':
    'Bir .aff dosyası ya da dil dosyası varsa onu da seçin.',
  'The file is over {n} MiB.': 'Dosya {n} MiB sınırını aşıyor.',
  Name: 'Ad',
  Add: 'Ekle',
  'Replace it': 'Üzerine yaz',
  '“{name}” was added.': '“{name}” eklendi.',
  'Your things': 'Ekledikleriniz',
  'You have added nothing yet.': 'Henüz bir şey eklemediniz.',
  Export: 'Dışa aktar',
  Remove: 'Kaldır',
  'Remove “{name}” from this device?': '“{name}” bu cihazdan kaldırılsın mı?',
  'Make it the default': 'Varsayılan yap',
  'Stop using it by default': 'Varsayılan olmasın',
  Backup: 'Yedek',
  'Clearing the browser’s data deletes your things, so keep a copy.':
    'Tarayıcı verilerini temizlemek eklediklerinizi siler; bir kopyasını saklayın.',
  'Export all': 'Hepsini dışa aktar',
  Import: 'İçe aktar',
  'This is no backup. Choose a file that “Export all” saved.':
    'Bu bir yedek değil. “Hepsini dışa aktar” ile kaydedilmiş bir dosya seçin.',
  '{n} thing was imported.': '{n} öğe içe aktarıldı.',
  '{n} things were imported.': '{n} öğe içe aktarıldı.',
  'These differ from yours of the same name, which were kept: {names}':
    'Bunlar sizdeki aynı adlı öğelerden farklı; sizinkiler korundu: {names}',
  'Replace mine': 'Benimkilerin üzerine yaz',
  'Words and Scrabble use a default list unless you pick another.':
    'Başkasını seçmedikçe Kelimeler ve Scrabble varsayılan listeyi kullanır.',
  'Remove it': 'Evet, kaldır',
  'Keep it': 'Kalsın',
};

export const messages = {
  download_failed:
    'Bunun için gereken veriler indirilemedi. Bağlantıyı denetleyip yeniden deneyin.',
  site_updated: 'Sitenin yeni bir sürümü var. Sürdürmek için sayfayı yenileyin.',
  stopped_unready: 'Henüz bir sonuç çıkmadan durduruldu.',
  no_room: 'Tarayıcıda bu site için yer kalmadı. Biraz yer açıp yeniden deneyin.',
  no_storage: 'Tarayıcı bu sitenin bir şey saklamasına izin vermiyor.',
  out_of_memory: 'Bu iş tarayıcının verdiğinden çok bellek istiyor. Hiçbir şey kaybolmadı.',
  engine_crashed: 'Motor bu istekte hata verdi. Hiçbir şey kaybolmadı.',
  engine_unsupported: 'Bu tarayıcı motoru çalıştıramıyor.',
};
