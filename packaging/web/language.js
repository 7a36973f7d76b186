// The page's own words. `translations` has them by language and message: see packaging/website.

// Released: never change it.
const languageKey = "tilewise/language";

// The script tells the two kinds of Chinese apart, wherever they are written.
function closestLanguage(wanted) {
  const kindOf = (tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  try {
    return Object.keys(translations).find((tag) => kindOf(tag) === kindOf(wanted));
  } catch {
    return undefined; // It is no tag, or the browser is too old.
  }
}

function lastLanguage() {
  try {
    return localStorage.getItem(languageKey);
  } catch {
    return null; // The browser refuses storage.
  }
}

const word = (id) => translations[document.documentElement.lang][id];

function showLanguage(tag) {
  document.documentElement.lang = tag;
  document.querySelector("meta[name=description]").content = word("package.summary");
  document.getElementById("progress").setAttribute("aria-label", word("page.loading"));
}

// This is until the app has said which it speaks.
function guessLanguage() {
  const wanted = [lastLanguage(), ...navigator.languages];
  showLanguage(wanted.map(closestLanguage).find(Boolean) ?? "en");
}

function speak(tag) {
  showLanguage(tag);
  try {
    localStorage.setItem(languageKey, tag);
  } catch {
    // The next visit goes by the browser's language.
  }
}
