import{b as a,c as b,d as c}from"./chunk-6LBSQHDK.js";import"./chunk-ENBADOLP.js";import"./chunk-RN3ZADPM.js";import"./chunk-WN7VSGFN.js";export{a as CallButton,b as PeopleList,c as default};
