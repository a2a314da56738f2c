<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="outdoor" tilewidth="16" tileheight="16" tilecount="504" columns="24">
 <image source="outdoor.png" width="384" height="336"/>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="260"/>
   <frame tileid="146" duration="260"/>
   <frame tileid="147" duration="260"/>
   <frame tileid="148" duration="260"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="260"/>
   <frame tileid="150" duration="260"/>
   <frame tileid="151" duration="260"/>
   <frame tileid="152" duration="260"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="260"/>
   <frame tileid="154" duration="260"/>
   <frame tileid="155" duration="260"/>
   <frame tileid="156" duration="260"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="260"/>
   <frame tileid="158" duration="260"/>
   <frame tileid="159" duration="260"/>
   <frame tileid="160" duration="260"/>
  </animation>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="260"/>
   <frame tileid="194" duration="260"/>
   <frame tileid="195" duration="260"/>
   <frame tileid="196" duration="260"/>
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="260"/>
   <frame tileid="198" duration="260"/>
   <frame tileid="199" duration="260"/>
   <frame tileid="200" duration="260"/>
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="260"/>
   <frame tileid="206" duration="260"/>
   <frame tileid="207" duration="260"/>
   <frame tileid="208" duration="260"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="260"/>
   <frame tileid="211" duration="260"/>
   <frame tileid="212" duration="260"/>
   <frame tileid="213" duration="260"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="260"/>
   <frame tileid="215" duration="260"/>
   <frame tileid="216" duration="260"/>
   <frame tileid="217" duration="260"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="260"/>
   <frame tileid="219" duration="260"/>
   <frame tileid="220" duration="260"/>
   <frame tileid="221" duration="260"/>
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="260"/>
   <frame tileid="223" duration="260"/>
   <frame tileid="224" duration="260"/>
   <frame tileid="225" duration="260"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="260"/>
   <frame tileid="227" duration="260"/>
   <frame tileid="228" duration="260"/>
   <frame tileid="229" duration="260"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="260"/>
   <frame tileid="231" duration="260"/>
   <frame tileid="232" duration="260"/>
   <frame tileid="233" duration="260"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="260"/>
   <frame tileid="235" duration="260"/>
   <frame tileid="236" duration="260"/>
   <frame tileid="237" duration="260"/>
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="260"/>
   <frame tileid="239" duration="260"/>
   <frame tileid="240" duration="260"/>
   <frame tileid="241" duration="260"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="260"/>
   <frame tileid="244" duration="260"/>
   <frame tileid="245" duration="260"/>
   <frame tileid="246" duration="260"/>
  </animation>
 </tile>
 <tile id="247">
  <animation>
   <frame tileid="247" duration="260"/>
   <frame tileid="248" duration="260"/>
   <frame tileid="249" duration="260"/>
   <frame tileid="250" duration="260"/>
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="260"/>
   <frame tileid="318" duration="260"/>
   <frame tileid="319" duration="260"/>
   <frame tileid="320" duration="260"/>
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="260"/>
   <frame tileid="337" duration="260"/>
   <frame tileid="338" duration="260"/>
   <frame tileid="339" duration="260"/>
  </animation>
 </tile>
 <tile id="340">
  <animation>
   <frame tileid="340" duration="260"/>
   <frame tileid="341" duration="260"/>
   <frame tileid="342" duration="260"/>
   <frame tileid="343" duration="260"/>
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="260"/>
   <frame tileid="368" duration="260"/>
   <frame tileid="369" duration="260"/>
   <frame tileid="370" duration="260"/>
  </animation>
 </tile>
 <tile id="371">
  <animation>
   <frame tileid="371" duration="260"/>
   <frame tileid="372" duration="260"/>
   <frame tileid="373" duration="260"/>
   <frame tileid="374" duration="260"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="260"/>
   <frame tileid="376" duration="260"/>
   <frame tileid="377" duration="260"/>
   <frame tileid="378" duration="260"/>
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="260"/>
   <frame tileid="380" duration="260"/>
   <frame tileid="381" duration="260"/>
   <frame tileid="382" duration="260"/>
  </animation>
 </tile>
 <tile id="383">
  <animation>
   <frame tileid="383" duration="260"/>
   <frame tileid="384" duration="260"/>
   <frame tileid="385" duration="260"/>
   <frame tileid="386" duration="260"/>
  </animation>
 </tile>
 <tile id="387">
  <animation>
   <frame tileid="387" duration="260"/>
   <frame tileid="388" duration="260"/>
   <frame tileid="389" duration="260"/>
   <frame tileid="390" duration="260"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="260"/>
   <frame tileid="392" duration="260"/>
   <frame tileid="393" duration="260"/>
   <frame tileid="394" duration="260"/>
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="260"/>
   <frame tileid="396" duration="260"/>
   <frame tileid="397" duration="260"/>
   <frame tileid="398" duration="260"/>
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="260"/>
   <frame tileid="400" duration="260"/>
   <frame tileid="401" duration="260"/>
   <frame tileid="402" duration="260"/>
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="260"/>
   <frame tileid="404" duration="260"/>
   <frame tileid="405" duration="260"/>
   <frame tileid="406" duration="260"/>
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="260"/>
   <frame tileid="408" duration="260"/>
   <frame tileid="409" duration="260"/>
   <frame tileid="410" duration="260"/>
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="260"/>
   <frame tileid="412" duration="260"/>
   <frame tileid="413" duration="260"/>
   <frame tileid="414" duration="260"/>
  </animation>
 </tile>
</tileset>
