<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <charts id="standard" name="Standard Charts" origin="rulebook" pincer="2" severe-loss-vp="1 2 3"
          rescue-under-fire="6" rescue="9" load-penalties="0 0 0 -1 -2 -3">
    <skill so="1 2 3"/>
    <promotion so="6 12 18"/>
    <promotion so="6 12 18"/>
    <promotion so="6 12 18"/>
    <promotion so="6 12 18"/>
    <promotion so="6 12 18"/>
    <rest so="6 9 12"/>
    <moderate-loss so="2 4 6"/>
    <squadron year="1950" length="short" mix="1 2 4 1"/>
    <squadron year="1950" length="medium" mix="1 2 5 1 1"/>
    <squadron year="1950" length="long" mix="1 2 6 2 1"/>
    <option rule="one-less-one-more" so="3 6 9"/>
    <option rule="random-squadron" so="-6 -12 -18"/>
    <option rule="high-stress" so="3 6 9"/>
    <option rule="gunfighting" so="1 2 3"/>
    <option rule="persistent-damage" so="3 6 9"/>
    <option rule="nobody-is-irreplaceable" so="1 2 3"/>
    <placement area="east-approach"/>
    <placement from="3" area="south-approach"/>
    <placement from="5" area="west-approach"/>
    <placement from="7" area="north-approach"/>
    <placement from="9" area="center"/>
  </charts>
</pack>
