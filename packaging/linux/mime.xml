<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>Tabletop game</comment>
    <comment xml:lang="de">Tabletop-Partie</comment>
    <comment xml:lang="es">Partida de Tabletop</comment>
    <comment xml:lang="fr">Partie de Tabletop</comment>
    <comment xml:lang="ja">Tabletopのゲーム</comment>
    <sub-class-of type="application/json"/>
    <icon name="$id"/>
    <glob pattern="*.tabletop"/>
  </mime-type>
</mime-info>
