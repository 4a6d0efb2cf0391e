d20-help =
    D&D, Pathfinder
    `1W20+5 Heimlichkeit` hat eine Beschriftung, `1W20+5 gegen 15` einen Zielwert.
    `1W20+5 mit Vorteil` und `1W20+5 mit Nachteil` werfen zwei Würfel.
    `1W8+3 Hieb + 2W6 Feuer` nennt jede Schadensart.
    `6x 4W6 ohne den niedrigsten` erschafft einen Charakter, `8x 1W20+2 sortiert` die Initiative einer Bande.
    Die Angriffszeile eines Wertekastens kannst du einfügen, wie sie ist.
    ### Natürliche 20 und 1
    `/roll 1W20+5 gegen 15 art:Angriff` trifft bei einer 20 und verfehlt bei einer 1.
    `/check dnd5e Todesrettungswurf` kennt beide.
    `/check pf2e Fertigkeit modifikator:9 sg:15` hat vier Erfolgsgrade.
