import{b as a,c as b,d as c}from"./chunk-G7FGA5MT.js";import"./chunk-NCB6GGRG.js";import"./chunk-QIGVJECG.js";import"./chunk-XESDHTXP.js";export{a as CallButton,b as PeopleList,c as default};
