<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="outdoor" tilewidth="16" tileheight="16" tilecount="504" columns="24">
 <image source="outdoor.png" width="384" height="336"/>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
   <frame tileid="44" duration="260"/>
   <frame tileid="45" duration="260"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="260"/>
   <frame tileid="47" duration="260"/>
   <frame tileid="48" duration="260"/>
   <frame tileid="49" duration="260"/>
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="260"/>
   <frame tileid="156" duration="260"/>
   <frame tileid="157" duration="260"/>
   <frame tileid="158" duration="260"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="260"/>
   <frame tileid="160" duration="260"/>
   <frame tileid="161" duration="260"/>
   <frame tileid="162" duration="260"/>
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="260"/>
   <frame tileid="164" duration="260"/>
   <frame tileid="165" duration="260"/>
   <frame tileid="166" duration="260"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="260"/>
   <frame tileid="168" duration="260"/>
   <frame tileid="169" duration="260"/>
   <frame tileid="170" duration="260"/>
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="260"/>
   <frame tileid="204" duration="260"/>
   <frame tileid="205" duration="260"/>
   <frame tileid="206" duration="260"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="260"/>
   <frame tileid="208" duration="260"/>
   <frame tileid="209" duration="260"/>
   <frame tileid="210" duration="260"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="260"/>
   <frame tileid="216" duration="260"/>
   <frame tileid="217" duration="260"/>
   <frame tileid="218" duration="260"/>
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="260"/>
   <frame tileid="221" duration="260"/>
   <frame tileid="222" duration="260"/>
   <frame tileid="223" duration="260"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="260"/>
   <frame tileid="225" duration="260"/>
   <frame tileid="226" duration="260"/>
   <frame tileid="227" duration="260"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="260"/>
   <frame tileid="229" duration="260"/>
   <frame tileid="230" duration="260"/>
   <frame tileid="231" duration="260"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="260"/>
   <frame tileid="233" duration="260"/>
   <frame tileid="234" duration="260"/>
   <frame tileid="235" duration="260"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="260"/>
   <frame tileid="237" duration="260"/>
   <frame tileid="238" duration="260"/>
   <frame tileid="239" duration="260"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="260"/>
   <frame tileid="241" duration="260"/>
   <frame tileid="242" duration="260"/>
   <frame tileid="243" duration="260"/>
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="260"/>
   <frame tileid="245" duration="260"/>
   <frame tileid="246" duration="260"/>
   <frame tileid="247" duration="260"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="260"/>
   <frame tileid="249" duration="260"/>
   <frame tileid="250" duration="260"/>
   <frame tileid="251" duration="260"/>
  </animation>
 </tile>
 <tile id="253">
  <animation>
   <frame tileid="253" duration="260"/>
   <frame tileid="254" duration="260"/>
   <frame tileid="255" duration="260"/>
   <frame tileid="256" duration="260"/>
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="260"/>
   <frame tileid="258" duration="260"/>
   <frame tileid="259" duration="260"/>
   <frame tileid="260" duration="260"/>
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="260"/>
   <frame tileid="328" duration="260"/>
   <frame tileid="329" duration="260"/>
   <frame tileid="330" duration="260"/>
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="260"/>
   <frame tileid="347" duration="260"/>
   <frame tileid="348" duration="260"/>
   <frame tileid="349" duration="260"/>
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="260"/>
   <frame tileid="351" duration="260"/>
   <frame tileid="352" duration="260"/>
   <frame tileid="353" duration="260"/>
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="260"/>
   <frame tileid="378" duration="260"/>
   <frame tileid="379" duration="260"/>
   <frame tileid="380" duration="260"/>
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="260"/>
   <frame tileid="382" duration="260"/>
   <frame tileid="383" duration="260"/>
   <frame tileid="384" duration="260"/>
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="260"/>
   <frame tileid="386" duration="260"/>
   <frame tileid="387" duration="260"/>
   <frame tileid="388" duration="260"/>
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="260"/>
   <frame tileid="390" duration="260"/>
   <frame tileid="391" duration="260"/>
   <frame tileid="392" duration="260"/>
  </animation>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="260"/>
   <frame tileid="394" duration="260"/>
   <frame tileid="395" duration="260"/>
   <frame tileid="396" duration="260"/>
  </animation>
 </tile>
 <tile id="397">
  <animation>
   <frame tileid="397" duration="260"/>
   <frame tileid="398" duration="260"/>
   <frame tileid="399" duration="260"/>
   <frame tileid="400" duration="260"/>
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="260"/>
   <frame tileid="402" duration="260"/>
   <frame tileid="403" duration="260"/>
   <frame tileid="404" duration="260"/>
  </animation>
 </tile>
 <tile id="405">
  <animation>
   <frame tileid="405" duration="260"/>
   <frame tileid="406" duration="260"/>
   <frame tileid="407" duration="260"/>
   <frame tileid="408" duration="260"/>
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="260"/>
   <frame tileid="410" duration="260"/>
   <frame tileid="411" duration="260"/>
   <frame tileid="412" duration="260"/>
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="260"/>
   <frame tileid="415" duration="260"/>
   <frame tileid="416" duration="260"/>
   <frame tileid="417" duration="260"/>
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="260"/>
   <frame tileid="419" duration="260"/>
   <frame tileid="420" duration="260"/>
   <frame tileid="421" duration="260"/>
  </animation>
 </tile>
</tileset>
