import{b as a,c as b,d as c}from"./chunk-LK5PVJYE.js";import"./chunk-BY7AXHU7.js";import"./chunk-5OM4EKRN.js";import"./chunk-LN5X2UFK.js";export{a as CallButton,b as PeopleList,c as default};
