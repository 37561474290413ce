## Languages

# What this language calls itself.
language-name = English
language = Language
language-model-made = The translations are model-made: an AI model wrote them from the English, and they may have mistakes.
# $language is a language's own name for itself, such as Deutsch.
language-coming = Downloading { $language }…
language-not-fetched = { $language } could not be downloaded. Check your connection, and choose it again.
language-unknown = QBF does not have the language that this link asks for.

