import{b as a,c as b,d as c}from"./chunk-3X2J2ITZ.js";import"./chunk-4F5DMYHZ.js";import"./chunk-UMPV2Q6J.js";import"./chunk-ZJUTKE26.js";export{a as CallButton,b as PeopleList,c as default};
