version: 1
students:
  echo:
    style: { score: 4, comment: Tidy }
