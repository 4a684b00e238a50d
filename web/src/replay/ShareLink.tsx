import { LinkField } from "../app/invite/LinkField";
import { useFriendsAddress } from "../app/invite/useFriendsAddress";
import { useServerInfo } from "../app/useServerInfo";
import { fragmentOf } from "./fragment";
import { t } from "./text";

/** The link to one move of a round, at the address that friends can reach. */
export function ShareLink({ id, step }: { id: string; step: number }) {
  const address = useFriendsAddress(useServerInfo(true));
  const link = `${address.home}r/${encodeURIComponent(id)}${fragmentOf(step)}`;
  const label = t("replay:share.link", { step });
  return (
    <>
      <p aria-hidden>{label}</p>
      <LinkField label={label} link={link} address={address} />
    </>
  );
}
