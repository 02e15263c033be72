<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Brewster Buffalo -->
  <fighter id="buffalo" name="Brewster Buffalo" origin="sortie" picture="f2a">
    <text>The Commonwealth’s fighter in the Far East, slow to climb and quick to overheat.</text>
  </fighter>
  <bandit id="buffalo-newbie" name="Buffalo" origin="sortie" fighter="buffalo" rank="newbie"
          air="-2" numbers="5 8 10"/>
  <bandit id="buffalo-green" name="Buffalo" origin="sortie" fighter="buffalo" rank="green" air="-1"
          numbers="5 8 10"/>
  <bandit id="buffalo-average" name="Buffalo" origin="sortie" fighter="buffalo" rank="average"
          air="0" numbers="5 8 10"/>

  <!-- Hawker Hurricane -->
  <fighter id="hurricane" name="Hawker Hurricane" origin="sortie" picture="hurricane">
    <text>A sturdy veteran of the Battle of Britain, slowed by its tropical filter.</text>
  </fighter>
  <bandit id="hurricane-green" name="Hurricane" origin="sortie" fighter="hurricane" rank="green"
          air="0" numbers="4 8 10"/>
  <bandit id="hurricane-average" name="Hurricane" origin="sortie" fighter="hurricane" rank="average"
          air="1" numbers="4 8 10"/>
  <bandit id="hurricane-veteran" name="Hurricane" origin="sortie" fighter="hurricane" rank="veteran"
          air="2" numbers="4 8 10"/>

  <!-- P-40 Tomahawk -->
  <fighter id="tomahawk" name="P-40 Tomahawk" origin="sortie" picture="p-40">
    <text>The shark-mouthed fighter of the Flying Tigers, who dive, fire and never turn.</text>
  </fighter>
  <bandit id="tomahawk-average" name="P-40" origin="sortie" fighter="tomahawk" rank="average"
          air="1" numbers="5 7 10"/>
  <bandit id="tomahawk-veteran" name="P-40" origin="sortie" fighter="tomahawk" rank="veteran"
          air="2" numbers="5 7 10"/>
  <bandit id="tomahawk-legendary" name="P-40" origin="sortie" fighter="tomahawk" rank="legendary"
          air="3" numbers="5 7 10"/>

  <!-- P-47 Thunderbolt -->
  <fighter id="p-47" name="P-47 Thunderbolt" origin="sortie" picture="p-47">
    <text>Seven tons and eight guns, which nothing can follow in a dive.</text>
  </fighter>
  <bandit id="p-47-green" name="P-47" origin="sortie" fighter="p-47" rank="green" air="0"
          numbers="4 7 9"/>
  <bandit id="p-47-average" name="P-47" origin="sortie" fighter="p-47" rank="average" air="1"
          numbers="4 7 9"/>
  <bandit id="p-47-veteran" name="P-47" origin="sortie" fighter="p-47" rank="veteran" air="2"
          numbers="4 7 9"/>

  <!-- P-51 Mustang -->
  <fighter id="p-51" name="P-51 Mustang" origin="sortie" picture="p-51">
    <text>From Iwo Jima it can escort the bombers all the way to Tokyo.</text>
  </fighter>
  <bandit id="p-51-green" name="P-51" origin="sortie" fighter="p-51" rank="green" air="1"
          numbers="4 7 10"/>
  <bandit id="p-51-average" name="P-51" origin="sortie" fighter="p-51" rank="average" air="2"
          numbers="4 7 10"/>
  <bandit id="p-51-veteran" name="P-51" origin="sortie" fighter="p-51" rank="veteran" air="3"
          numbers="4 7 10"/>

  <!-- Bombers -->
  <bomber id="blenheim" name="Blenheim" origin="sortie" picture="blenheim" altitude="low" air="0"
          numbers="6 9 10 12" mount="turret">
    <text>A British light bomber with one small turret.</text>
  </bomber>
  <bomber id="b-29" name="B-29" origin="sortie" picture="b-29" altitude="high" air="3"
          numbers="4 7 9 11" mount="turret">
    <text>
      The Superfortress, with remote-controlled turrets, at a height that few fighters reach.
    </text>
  </bomber>
  <bomber id="b-29-night" name="B-29" origin="sortie" picture="b-29" altitude="low" air="3"
          numbers="6 8 10 12" mount="turret">
    <text>A Superfortress that comes low by night, with fewer guns and more bombs.</text>
  </bomber>

  <!-- These counters have no year: they join the cup of any campaign that lists their fighter. -->
  <counter id="lt-mg-buffalo-newbie" name="Lt MG / Newbie Buffalo" origin="sortie" site="lt-mg"
           bandit="buffalo-newbie" copies="4"/>
  <counter id="hvy-mg-buffalo-green" name="Hvy MG / Green Buffalo" origin="sortie" site="hvy-mg"
           bandit="buffalo-green" copies="3"/>
  <counter id="no-site-buffalo-average" name="No Site / Average Buffalo" origin="sortie"
           bandit="buffalo-average" copies="3"/>
  <counter id="lt-mg-hurricane-green" name="Lt MG / Green Hurricane" origin="sortie" site="lt-mg"
           bandit="hurricane-green" copies="3"/>
  <counter id="40mm-hurricane-average" name="40 mm / Average Hurricane" origin="sortie" site="40mm"
           bandit="hurricane-average" copies="2"/>
  <counter id="3in-hurricane-veteran" name="3 in / Veteran Hurricane" origin="sortie" site="3in"
           bandit="hurricane-veteran" copies="1"/>
  <counter id="no-site-tomahawk-average" name="No Site / Average P-40" origin="sortie"
           bandit="tomahawk-average" copies="4"/>
  <counter id="hvy-mg-tomahawk-veteran" name="Hvy MG / Veteran P-40" origin="sortie" site="hvy-mg"
           bandit="tomahawk-veteran" copies="3"/>
  <counter id="20mm-tomahawk-legendary" name="20 mm / Legendary P-40" origin="sortie" site="20mm"
           bandit="tomahawk-legendary" copies="1"/>
  <counter id="hvy-mg-p-47-green" name="Hvy MG / Green P-47" origin="sortie" site="hvy-mg"
           bandit="p-47-green" copies="2"/>
  <counter id="no-site-p-47-average" name="No Site / Average P-47" origin="sortie"
           bandit="p-47-average" copies="2"/>
  <counter id="40mm-p-47-veteran" name="40 mm / Veteran P-47" origin="sortie" site="40mm"
           bandit="p-47-veteran" copies="1"/>
  <counter id="hvy-mg-p-51-green" name="Hvy MG / Green P-51" origin="sortie" site="hvy-mg"
           bandit="p-51-green" copies="4"/>
  <counter id="no-site-p-51-average" name="No Site / Average P-51" origin="sortie"
           bandit="p-51-average" copies="4"/>
  <counter id="40mm-p-51-veteran" name="40 mm / Veteran P-51" origin="sortie" site="40mm"
           bandit="p-51-veteran" copies="2"/>
</pack>
