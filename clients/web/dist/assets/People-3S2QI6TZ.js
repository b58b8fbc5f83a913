import{b as a,c as b,d as c}from"./chunk-PFVIBQXT.js";import"./chunk-CPZV42J2.js";import"./chunk-P4GVRQHY.js";import"./chunk-6TPKA4FJ.js";export{a as CallButton,b as PeopleList,c as default};
