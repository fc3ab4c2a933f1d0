import type { Translation } from "./catalogue";
import { en } from "./en";
import { setCatalogue } from "./messages";

/**
 * Switches to the first of the wanted languages that has a file in `translations`, and returns its
 * tag. English is built in, and serves when there is no such file or it fails to load.
 */
export async function loadLanguage(wanted: readonly string[]): Promise<string> {
  for (const tag of wanted.flatMap((each) => [each, each.replace(/-.*/, "")])) {
    if (tag === "en") break;
    const translation = await importTranslation(tag).catch(() => null);
    if (!translation) continue;
    setCatalogue(typeof translation === "function" ? translation(en) : translation);
    return tag;
  }
  return "en";
}

/** The bundler makes a chunk of each file that fits this path. Any other tag fails at once. */
async function importTranslation(tag: string): Promise<Translation> {
  return (await import(`./translations/${tag}.ts`)).default;
}
