port:
  en: "quizgen cannot use port {port}: another program has it, or the system forbids it. Give another --port, or leave it out."
  ru: "Не удаётся занять порт {port}: его уже использует другая программа или запрещает система. Укажите другой --port или не указывайте никакого."
forbidden:
  en: "Open the address that quizgen printed in the terminal. Each start has a new one."
  ru: "Откройте адрес, который quizgen напечатал в терминале. При каждом запуске он новый."
