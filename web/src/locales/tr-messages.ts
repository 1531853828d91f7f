// The engine's errors and warnings in Turkish, by their keys. Any other is shown in English.

export default {
  server_unreachable: 'Sunucu yanıt vermiyor. “wordwright serve” hâlâ çalışıyor mu?',
  not_whole_number: 'Bir tam sayı yazın.',
};
