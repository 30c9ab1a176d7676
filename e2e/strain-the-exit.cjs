// Preloaded into the command. At its last message, this fills memory and hands V8 functions to optimise, whose
// constants the compiler has to allocate.
const print = console.error;
const warm = new Function("f", "%PrepareFunctionForOptimization(f); f({}, 1); f({}, 1e4)");
const optimise = new Function("f", "%OptimizeFunctionOnNextCall(f, 'concurrent'); f({}, 1)");
const line = (_, at) => `o.a = x > ${at} ? x : "s" + ${at} + "abcdefghijklmnop" + "q${at}"; sink(o, ${at}.5 * 3);`;
globalThis.sink = new Proxy(() => {}, {});

console.error = (message) => {
  print(message);
  const body = Array.from({ length: 800 }, line).join("");
  const functions = Array.from({ length: 6 }, (_, n) => new Function("o", "x", `${body} return ${n}`));
  functions.forEach(warm);
  globalThis.held = Array.from({ length: 40 }, () => Buffer.allocUnsafeSlow(2 ** 20));
  functions.forEach(optimise);
};
