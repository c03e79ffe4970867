"""The report's style sheet. The highlights use Okabe and Ito's colours, which colour-blind readers can tell apart."""

STYLE = """
:root { color-scheme: light dark; --page: #f4f2ed; --card: #fff; --ink: #1f2328; --quiet: #5d646d; --rule: #e1ddd4;
  --accent: #0b5f8f; --tint: .24 }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14171b; --card: #1d2127; --ink: #e8e6e1; --quiet: #a0a8b3; --rule: #323842;
    --accent: #7cc4f0; --tint: .28 }
}
.c0 { --hue: 230 159 0 } .c1 { --hue: 86 180 233 } .c2 { --hue: 0 158 115 } .c3 { --hue: 204 121 167 }
.c4 { --hue: 240 228 66 } .c5 { --hue: 0 114 178 } .c6 { --hue: 213 94 0 }
* { box-sizing: border-box; print-color-adjust: exact }
body { display: flex; flex-direction: column; max-width: 72rem; margin: 0 auto; padding: 2rem 1.25rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, "Segoe UI", "Noto Sans Arabic UI", "Noto Sans Arabic", sans-serif }
a { color: inherit; text-decoration: none }
a:hover, a:focus-visible { text-decoration: underline }
h1 { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 2rem; margin: 0; font-size: 1.75rem }
body > header p { display: flex; flex-wrap: wrap; gap: 0 1.5rem; margin: .25rem 0 1.25rem; color: var(--quiet);
  font-size: .875rem }
main { order: 1 }
nav, article { margin-bottom: 1.25rem; border: 1px solid var(--rule); border-radius: .75rem; background: var(--card) }
summary { padding: .75rem 1.5rem; cursor: pointer }
nav ol { columns: 18rem; margin: 0; padding: 0 1.5rem 1rem; list-style-position: inside; color: var(--accent) }
article { display: grid; grid-template-columns: 19rem minmax(0, 1fr); align-items: start;
  content-visibility: auto; contain-intrinsic-size: auto 40rem }
article header { grid-column: 1 / -1; display: flex; flex-wrap: wrap; align-items: baseline; gap: .25rem 1rem;
  padding: 1rem 1.5rem; border-bottom: 1px solid var(--rule) }
h2 { margin: 0; font-size: 1.3rem }
.name { flex: 1 1 10rem; color: var(--quiet); font-size: .85rem }
.category { padding: .1rem .8rem; border: 1px solid; border-radius: 1rem; color: var(--accent); font-size: .9rem }
.terms { position: sticky; top: 0; max-height: 100vh; overflow-y: auto; margin: 0; padding: 1.1rem 1.5rem;
  list-style: none }
.terms li { display: flex; align-items: baseline; gap: .6rem; padding: .3rem 0 }
.terms b { flex: none; min-width: 1.7rem; border-bottom: 2px solid rgb(var(--hue)); border-radius: .3rem .3rem 0 0;
  background: rgb(var(--hue) / var(--tint)); font-size: .85rem; text-align: center }
.terms span { flex: 1 }
.terms small { display: block; color: var(--accent) }
.terms i { flex: none; color: var(--quiet); font-size: .85rem; font-style: normal }
.terms .accepted { color: var(--accent); font-weight: bold }
.text { align-self: stretch; padding: 1.1rem 1.75rem .5rem; border-inline-start: 1px solid var(--rule);
  font: 1.2rem/2 "Noto Naskh Arabic", "Geeza Pro", "Times New Roman", serif }
.text p { margin: 0 0 .8rem; white-space: pre-wrap }
.text span { scroll-margin-top: 30vh }
mark { background: rgb(var(--hue) / var(--tint)); box-shadow: inset 0 -2px rgb(var(--hue)); color: inherit }
mark.shared { box-shadow: inset 0 -2px rgb(var(--hue)), 0 2px var(--card), 0 4px var(--quiet) }
:target + mark, :target + span + mark { outline: 2px solid var(--ink) }
sup { line-height: 0; unicode-bidi: isolate }
sup::after { content: attr(data-rank); padding: 0 .15em; color: var(--quiet); font: .7rem/0 system-ui, sans-serif }
@media (max-width: 46rem), print {
  article { display: block }
  .terms { position: static; max-height: none }
  .text { border-inline-start: 0; border-top: 1px solid var(--rule) }
}
@media print {
  body { display: block; padding: 0; background: none }
  nav { display: none }
  article { content-visibility: visible }
}
"""
