var n=(...e)=>e.filter(Boolean).join(" "),t=e=>`${e}px`;export{n as a,t as b};
