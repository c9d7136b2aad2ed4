<?xml version='1.0' encoding='UTF-8'?>
<lexicon format="1" name="sample" lang="en">
  <ontology entity="restaurant" open="true">
    <word>place</word>
    <relation name="food_quality" kind="rating" label="food" worst="0" best="10">
      <alias>meal</alias>
      <word>food</word>
      <word>dish</word>
    </relation>
    <relation name="portions" kind="rating" parent="food_quality" proposed="true" worst="1" best="5"/>
    <relation name="price" kind="text" better="low" unit="GBP">
      <level>cheap</level>
      <level>dear</level>
    </relation>
    <relation name="parking" kind="boolean"/>
  </ontology>
  <term relation="" value="Praha" text="Praha" gender="Fem" definite="true">
    <form features="Case=Loc">Praze</form>
  </term>
  <entry origin="mined" count="2" confidence="0.75" accepted="true">
    <text>The food is superb.</text>
    <fact relation="food_quality" number="10"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred superb ADJ #0))</tree>
    <note>Checked.</note>
    <source row="0" rating="4.5" file="a.csv">The food &lt;was&gt; superb &amp; hot.</source>
    <source row="7"> Yes </source>
  </entry>
  <entry act="confirm" domain="hotel">
    <text>Is it [cheap](price), without parking?</text>
    <fact relation="price" slot="1"/>
    <fact subject="2" relation="parking" boolean="false"/>
    <tree>(root be VERB Question=Yes (nsubj $0 PROPN) * (pred $1 ADJ #0,1))</tree>
    <sample></sample>
    <sample>cheap</sample>
  </entry>
  <model name="weights">{"words": -0.5}</model>
  <report>
    <stage name="sentences" left="9"/>
    <rejected filter="contextual" reason="has 'we'" row="3">We left.</rejected>
    <note>A</note>
  </report>
</lexicon>
