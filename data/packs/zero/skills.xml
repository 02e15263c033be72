<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <skill id="honorable" name="Honorable" origin="rulebook">
    <text>He learns something from every burst that comes close.</text>
    <rule>
      <effect kind="xp-per-stress" amount="1"/>
    </rule>
  </skill>
  <skill id="warriors-heart" name="Warrior’s Heart" origin="sortie" side="japan">
    <text>He has a reserve of Samurai Spirit for the worst moment.</text>
    <rule>
      <effect kind="max-spirit" amount="1"/>
      <effect kind="air-attack" amount="-1"/>
      <effect kind="ground-attack" amount="-1"/>
      <effect kind="mission-stress" amount="1"/>
    </rule>
  </skill>
  <skill id="deflection-shot" name="Deflection Shot" origin="sortie">
    <text>He fires at where the enemy is going to be.</text>
    <rule>
      <effect kind="air-attack" amount="2"/>
    </rule>
  </skill>
  <skill id="point-blank" name="Point Blank" origin="sortie">
    <text>Once he has the edge, he closes until he cannot miss.</text>
    <rule>
      <effect kind="air-attack" amount="4" if="advantaged"/>
      <effect kind="maneuver" amount="1"/>
    </rule>
  </skill>
  <skill id="bomber-hunter" name="Bomber Hunter" origin="sortie">
    <text>He knows the blind spots of every enemy bomber.</text>
    <rule>
      <effect kind="air-attack" amount="3" if="at-bomber"/>
      <effect kind="bomber-attack" amount="-3"/>
    </rule>
  </skill>
  <skill id="aerobat" name="Aerobat" origin="sortie">
    <text>He flies his aircraft to the very edge of a stall.</text>
    <rule>
      <effect kind="maneuver" amount="3"/>
      <effect kind="bandit-maneuver" amount="-3"/>
    </rule>
  </skill>
  <skill id="hell-diver" name="Hell Diver" origin="sortie">
    <text>He holds his dive long after the others have pulled out.</text>
    <rule>
      <effect kind="ground-attack" amount="3" if="diving bombs"/>
      <effect kind="site-attack" amount="-2" if="diving"/>
    </rule>
  </skill>
  <skill id="wave-skimmer" name="Wave Skimmer" origin="sortie">
    <text>He drops so low that his propeller throws up spray.</text>
    <rule>
      <effect kind="ground-attack" amount="2" if="torpedoes"/>
      <effect kind="site-attack" amount="-2" if="low naval"/>
    </rule>
  </skill>
  <skill id="bombardier" name="Bombardier" origin="sortie">
    <text>He judges wind and drift at a glance.</text>
    <rule>
      <effect kind="ground-attack" amount="2" if="high bombs at-target"/>
    </rule>
  </skill>
  <skill id="strafer" name="Strafer" origin="sortie">
    <text>He walks his fire along a deck or a trench.</text>
    <rule>
      <effect kind="ground-attack" amount="4" if="guns"/>
      <effect kind="air-attack" amount="1"/>
    </rule>
  </skill>
  <skill id="flak-hunter" name="Flak Hunter" origin="sortie">
    <text>He spots a gun by its first flash.</text>
    <rule>
      <effect kind="ground-attack" amount="3" if="at-site"/>
      <effect kind="ground-attack" amount="1" if="land"/>
      <effect kind="site-attack" amount="-2"/>
    </rule>
  </skill>
  <skill id="guardian" name="Guardian" origin="sortie">
    <text>He is always there when a comrade needs him.</text>
    <rule>
      <effect kind="suppression" amount="5"/>
      <effect kind="cool" amount="1"/>
    </rule>
  </skill>
  <skill id="tail-gunner" name="Tail Gunner" origin="sortie">
    <text>The man in his back seat never sleeps.</text>
    <rule>
      <effect kind="defensive-fire" amount="5"/>
      <effect kind="bandit-attack" amount="-4" if="bomber"/>
    </rule>
  </skill>
  <skill id="slippery" name="Slippery" origin="sortie">
    <text>He sideslips out of the line of fire without thinking.</text>
    <rule>
      <effect kind="evasion-stress" amount="-1"/>
      <effect kind="site-attack" amount="-2"/>
      <effect kind="bandit-attack" amount="-2"/>
    </rule>
  </skill>
  <skill id="unshakable" name="Unshakable" origin="sortie">
    <text>He sleeps soundly after any mission.</text>
    <rule>
      <effect kind="cool" amount="2"/>
    </rule>
  </skill>
  <skill id="eagle-eyes" name="Eagle Eyes" origin="sortie">
    <text>He has trained himself to find stars in daylight.</text>
    <rule>
      <effect kind="max-awareness" amount="1"/>
    </rule>
  </skill>
  <skill id="quick-off-the-mark" name="Quick Off the Mark" origin="sortie">
    <text>He strikes before the enemy has seen him.</text>
    <rule>
      <effect kind="speed" amount="1"/>
      <effect kind="bandit-attack" amount="-1"/>
    </rule>
  </skill>
  <skill id="navigator" name="Navigator" origin="sortie">
    <text>He always knows the shortest way home.</text>
    <rule>
      <effect kind="mission-stress" amount="-3"/>
    </rule>
  </skill>
  <skill id="heavy-lifter" name="Heavy Lifter" origin="sortie">
    <text>He coaxes an overloaded aircraft off the shortest runway.</text>
    <rule>
      <effect kind="weight" amount="1"/>
    </rule>
  </skill>
  <skill id="mechanic" name="Mechanic" origin="sortie">
    <text>He knows every rivet, and can nurse a damaged aircraft along.</text>
    <rule>
      <effect kind="pre-flight" amount="5"/>
      <effect kind="site-attack" amount="-4" if="damaged"/>
      <effect kind="mission-stress" amount="-2"/>
    </rule>
  </skill>
</pack>
