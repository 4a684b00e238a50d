import { t } from "../../locales";
import { rulesUrl } from "../../net/route";
import { LinkField } from "../../share/LinkField";
import { useFriendsAddress, useServerInfo } from "../../share/useAddress";
import type { RuleSet } from "../../table/options/kept";
import type { GameOptions } from "../../table/options/rules";
import { Button } from "../../ui/Button";
import { SHARE } from "../../ui/lobbyIcons";
import { games } from "../games";
import { writeLink } from "./link";
import styles from "./RulesLink.module.css";

/** The link to a set of rules, at the address that friends can reach. */
export function RulesLink({ game, ...set }: RuleSet & { game: GameOptions }) {
  const address = useFriendsAddress(useServerInfo(true));
  const url = rulesUrl(writeLink(game, set), address.home);

  function share() {
    // Closing the share sheet rejects, and is no fault.
    navigator.share({ text: t("lobby:shared.message", { game: games[game.id]?.name }), url }).catch(() => {});
  }

  return (
    <div className={styles.link}>
      <p>{t("lobby:shared.about")}</p>
      <LinkField label={t("lobby:shared.link")} link={url} address={address}>
        {"share" in navigator && (
          <Button icon={SHARE} aria-label={t("lobby:invitation.share")} onClick={share} />
        )}
      </LinkField>
    </div>
  );
}
