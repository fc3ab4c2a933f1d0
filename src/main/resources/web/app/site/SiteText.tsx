import { useResource } from "../client/useResource";
import { Link } from "../design/Link";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import { useSite } from "./site";

export function Prose({ html }: { html: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the server renders it, and escapes raw HTML
  return <div className="panel prose" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Welcome() {
  const written = useSite().pages.includes("welcome");
  const { value } = useResource(
    written ? apiUrl("GET /site/pages/{page}", { page: "welcome" }) : null,
  );
  return value ? <Prose html={value.html} /> : null;
}

/** In a form they open a new tab, so that reading them loses nothing that was typed. */
export function LegalLinks({ inForm = false }: { inForm?: boolean }) {
  const { pages } = useSite();
  const links = (["legal", "privacy"] as const)
    .filter((page) => pages.includes(page))
    .map((page) =>
      inForm ? (
        <a key={page} href={`/${page}`} target="_blank" rel="noreferrer">
          {t(`site.page.${page}`)}
        </a>
      ) : (
        <Link key={page} to={`/${page}`}>
          {t(`site.page.${page}`)}
        </Link>
      ),
    );
  if (links.length === 0) return null;
  const Box = inForm ? "p" : "footer";
  return <Box className="legal-links">{links}</Box>;
}
