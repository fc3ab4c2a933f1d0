export function Quotation({ text }: { text: string }) {
  return (
    <blockquote className="quotation">
      <bdi>{text}</bdi>
    </blockquote>
  );
}
