import type { ReactNode } from "react";
import { useAnswer } from "../client/useResource";
import { request } from "../protocol/requests";
import { t } from "../text/messages";
import { QUIET_ZONE, qrPath } from "./qrPath";
import { Loaded } from "./States";

const encode = (path: string) => request("POST /qr-codes", { body: { path } });

interface Props {
  /** A page of this server. */
  path: string;
  /** What to show under the code. It gets the whole link, as other devices can reach it. */
  children?(link: string): ReactNode;
}

export function QrCode({ path, children }: Props) {
  return (
    <Loaded resource={useAnswer(encode, path)} what="qrCode">
      {({ link, rows }) => {
        const side = rows.length + 2 * QUIET_ZONE;
        return (
          <>
            <svg
              className="qr-code"
              viewBox={`0 0 ${side} ${side}`}
              role="img"
              aria-label={t("qr.label")}
            >
              <path d={qrPath(rows)} />
            </svg>
            {children?.(link)}
          </>
        );
      }}
    </Loaded>
  );
}
