<?xml version="1.0" encoding="UTF-8"?>
<pack game="mustangs" format="1">
  <scenario id="basic" name="The Basic Game" origin="rulebook" selection="pairs" start="basic"
            basic-victory="true">
    <text>One pair against another, level and face to face. A kill is worth 10 points and a hit 1,
      and the most points win.</text>
  </scenario>
  <scenario id="scenario-one" name="Scenario One" origin="rulebook" selection="pairs"
            start="either">
    <text>Each player flies any pair, matched or not. It takes a kill to win.</text>
  </scenario>
  <scenario id="equal-points" name="Equal Points" origin="rulebook" selection="pairs" start="free"
            rules="point-values">
    <text>Both sides spend the same points on pairs, and choose their own height and speed.</text>
  </scenario>
  <scenario id="unequal-numbers" name="Unequal Numbers" origin="rulebook" selection="free"
            start="free" rules="point-values pilot-quality">
    <text>The same points buy a few good aircraft or more poor ones, and one may fly without a
      twin.</text>
  </scenario>
  <scenario id="bounce" name="Bounce" origin="rulebook" selection="free" start="bounce"
            rules="point-values pilot-quality">
    <text>One side is caught low and slow, and gets bonus points for its trouble. The other comes
      from wherever it likes.</text>
  </scenario>
  <scenario id="campaign" name="Campaign" origin="rulebook" selection="free" start="free"
            rules="point-values" days="2 4 6" parts="2" missions="allied neutral axis">
    <text>The same pilots fly day after day. Share them out in secret among the missions, and bring
      them home to grow into aces.</text>
  </scenario>
</pack>
