// A card to print for each table. Its QR code seats people at that table.

import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { page, show } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { badge, lookOf, tableName } from "./badges.js";

/** @param {{number: number, name: string, qr: string}} table */
const card = (table) =>
  h(
    "li.stack.centred",
    { style: lookOf(table.number).style },
    h("h2", null, badge(table)),
    h("img.qr", {
      src: table.qr,
      alt: t("QR code for joining at {table}", { table: tableName(table) }),
    }),
    h("p", null, t("Scan this to join at this table.")),
    h(
      "p",
      null,
      t("Or type this code at {address}, and your phone will tell you where to sit.", {
        address: page.origin.replace(/^https?:\/\//, ""),
      }),
    ),
    h("p.code", { dir: "ltr", translate: "no" }, `${page.code.slice(0, 3)} ${page.code.slice(3)}`),
  );

show(() =>
  h(
    "main.page.stack",
    null,
    h(
      ".stack.screen-only",
      null,
      h(
        ".row.spread",
        null,
        h("h1", null, t("Table cards")),
        h("button.primary", { "data-print": "" }, t("Print")),
      ),
      page.warning &&
        h("p.notice.bad", null, page.warning, " ", helpLink("venue#when-phones-cannot-connect")),
      h(
        "p",
        null,
        page.cards.length
          ? t("The QR codes lead to {address}. Print them again if that address changes.", {
              address: page.origin,
            })
          : t("This room is not split into tables."),
      ),
    ),
    h("ol.plain.table-cards", null, page.cards.map(card)),
  ),
);
