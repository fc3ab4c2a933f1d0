const [RED, YELLOW, BLUE, WHITE, BLACK] = ["#d2321f", "#f7bd2a", "#1859b0", "#fff", "#101820"];
const LEFT = "M0 0h6v12H0z";
const QUARTERS = "M0 0h6v12h6V6H0z";
const CENTRE = "M4 4h4v4H4z";
const CROSS = "M5 0h2v5h5v2H7v5H5V7H0V5h5z";
const SALTIRE = "M0 0h1.4L12 10.6V12h-1.4L0 1.4zM12 0v1.4L1.4 12H0v-1.4L10.6 0z";

/** The International Code of Signals, A to Z: a ground, then the shapes on it. All are square. */
const FLAGS: readonly (readonly [string, ...(readonly [string, string])[]])[] = [
  [WHITE, [BLUE, "M6 0h6L9 6l3 6H6z"]],
  [WHITE, [RED, "M0 0h12L9 6l3 6H0z"]],
  [BLUE, [WHITE, "M0 2.4h12v7.2H0z"], [RED, "M0 4.8h12v2.4H0z"]],
  [YELLOW, [BLUE, "M0 3h12v6H0z"]],
  [RED, [BLUE, "M0 0h12v6H0z"]],
  [WHITE, [RED, "M6 0l6 6-6 6-6-6z"]],
  [BLUE, [YELLOW, "M0 0h2v12H0zM4 0h2v12H4zM8 0h2v12H8z"]],
  [RED, [WHITE, LEFT]],
  [YELLOW, [BLACK, "M6 3a3 3 0 1 0 .01 0"]],
  [BLUE, [WHITE, "M0 4h12v4H0z"]],
  [BLUE, [YELLOW, LEFT]],
  [BLACK, [YELLOW, QUARTERS]],
  [BLUE, [WHITE, SALTIRE]],
  [WHITE, [BLUE, "M0 0h3v12h3V0h3v12h3V9H0V6h12V3H0z"]],
  [YELLOW, [RED, "M0 0h12v12z"]],
  [BLUE, [WHITE, CENTRE]],
  [YELLOW],
  [RED, [YELLOW, CROSS]],
  [WHITE, [BLUE, CENTRE]],
  [WHITE, [RED, "M0 0h4v12H0z"], [BLUE, "M8 0h4v12H8z"]],
  [WHITE, [RED, QUARTERS]],
  [WHITE, [RED, SALTIRE]],
  [BLUE, [WHITE, "M2 2h8v8H2z"], [RED, CENTRE]],
  [WHITE, [BLUE, CROSS]],
  [YELLOW, [RED, "M3 0h3L0 6V3zM9 0h3L0 12V9zM12 3v3l-6 6H3zM12 9v3H9z"]],
  [YELLOW, [BLUE, "M12 0v12L6 6z"], [RED, "M0 12h12L6 6z"], [BLACK, "M0 0v12l6-6z"]],
];

/** A flag's shapes in a 12 by 12 box. Letters outside A to Z each get one of the 26 too. */
export function FlagCloth({ letter }: { letter: string }) {
  const code = letter.normalize("NFD").toUpperCase().codePointAt(0) ?? 0;
  const index = (code + 3 * FLAGS.length - "A".charCodeAt(0)) % FLAGS.length;
  const [ground, ...shapes] = FLAGS[index] ?? [WHITE];
  return (
    <>
      <path fill={ground} d="M0 0h12v12H0z" />
      {shapes.map(([colour, shape]) => (
        <path key={shape} fill={colour} d={shape} />
      ))}
    </>
  );
}

/** Each player flies the flag of their initial. */
export function SignalFlag({ name }: { name: string }) {
  return (
    <svg className="flag" viewBox="0 0 12 12" aria-hidden="true">
      <FlagCloth letter={name} />
    </svg>
  );
}
