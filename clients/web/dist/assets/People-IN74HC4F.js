import{b as a,c as b,d as c}from"./chunk-N5JZV3QL.js";import"./chunk-OENWK675.js";import"./chunk-AKT5WSYH.js";import"./chunk-ZOVBFARH.js";export{a as CallButton,b as PeopleList,c as default};
