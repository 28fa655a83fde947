"""One model-written story, in the markup of common publishing systems. All else on these pages says "chaff"."""

TITLE = "Harbour wall to be rebuilt"
STORY = [
    "The harbour board agreed on Monday to rebuild the sea wall that failed in the January storm.",
    "Its chair, Nora Quill, said on 3 May that the work would not begin before the autumn.",
    "Fishermen were not pleased.",
    "Forty boats have been moored up the river since the storm, and their crews lose two hours a day.",
    "The board will borrow most of the money, and expects to repay it from landing fees over twenty years.",
]
A, B, C, D, E = STORY
PLAIN = "".join(f"<p>{paragraph}</p>" for paragraph in STORY)
H1 = f"<h1>{TITLE}</h1>"
MENU = "<ul>" + "".join(f"<li><a href='/{n}'>Chaff {n}</a></li>" for n in range(8)) + "</ul>"
CHAFF = "<p>This chaff is a whole sentence, of the length that a paragraph of the story has.</p>"
COMMENTS = "".join(
    f"<li class='comment'><p>Reader {n} has a great deal of chaff to add to all of this.</p></li>" for n in range(12)
)
TEASERS = "".join(
    f"<div><a href='/{n}'>Chaff story {n}</a><p>A line of chaff about story {n}, to tempt you to read it.</p></div>"
    for n in range(2)
)


def each(template):
    return "".join(template.format(paragraph) for paragraph in STORY)


BODIES = {
    "wordpress": f"<nav>{MENU}</nav><div id='page' class='site has-sidebar'><main><article class='post tag-cookies "
    f"category-newsletter'><header>{H1}</header><div class='entry-content has-comments'><p>{A}</p>"
    "<div class='wp-caption'>"
    f"<img src=a>"
    "<p class='wp-caption-text'>A chaff picture of the wall, taken on the morning after the storm.</p></div>"
    f"<p>{B}</p><p>{C}</p><p>{D}</p><p>{E}</p><div id='jp-relatedposts'>{TEASERS}</div></div></article>"
    f"<div id='comments'><ol class='comment-list'>{COMMENTS}</ol></div></main><aside>{CHAFF}</aside></div>",
    "elementor": f"<div class='elementor'><div class='elementor-widget elementor-widget-heading'>{H1}</div>"
    f"<div class='elementor-widget elementor-widget-theme-post-content'><div class='elementor-widget-container'>{PLAIN}"
    f"</div></div></div><footer>{CHAFF}</footer>",
    "substack": f"<article class='typography newsletter-post post'>{H1}<div class='available-content'><div class='body "
    f"markup'><p><span>{A}</span></p><p>{B}</p><div class='subscription-widget-wrap'>{CHAFF}</div><p>{C}</p><p>{D}</p>"
    f"<p>{E}</p></div></div></article><div class='comments-section'><ul>{COMMENTS}</ul></div>",
    "mailing": f"{H1}<div id='newsletter-body'>{PLAIN}</div>",
    "ghost": f"<main><article class='article'>{H1}<figure><img src=a><figcaption>Chaff.</figcaption></figure>"
    f"<section class='gh-content comments-enabled'>{PLAIN}</section></article><aside>{TEASERS}</aside></main>",
    "drupal": f"<div class='dialog-off-canvas-main-canvas'>{H1}<div class='node node--with-related'><div class='field "
    f"field--name-body'>{PLAIN}</div></div><div class='related-links'>{TEASERS}</div></div>"
    f"<div id='sliding-popup' class='eu-cookie-compliance-banner'>{CHAFF}</div>",
    "blogger": f"<div class='widget Blog'><div class='post hentry'><h3 class='post-title'>{TITLE}</h3><div class="
    f"'post-body entry-content'>{each('{}<br><br>')}</div></div><div class='comments'><ul>{COMMENTS}</ul></div></div>",
    "medium": f"<article><div><section><div class='ab cd'>{H1}"
    + each("<p class='pw-post-body-paragraph lk ll'>{}</p>")
    + f"</div></section></div></article><div role='dialog'>{CHAFF}</div>",
    "mediawiki": f"<div id='content'>{H1}<div id='bodyContent'><div class='mw-parser-output'>"
    "<table class='infobox'><tr>"
    f"<th>Chaff</th><td>12</td></tr></table><p>{A}<sup class='reference'><a href='#1'>[1]</a></sup></p><h2>Plans<span "
    f"class='mw-editsection'>[<a href='/e'>edit</a>]</span></h2><p>{B}<sup>[<i><a href='/c'>chaff needed</a></i>]</sup>"
    f"</p><p>{C}</p><p>{D}</p><p>{E}</p><div class='navbox'>{MENU}</div></div></div></div>",
    "web forms": f"<form id='aspnetForm'><div id='menu'>{MENU}</div><div id='ctl00_main'>{H1}{PLAIN}</div></form>",
    "tables": f"<table><tr><td>{MENU}</td><td><font size=5><b>{TITLE}</b></font>"
    f"{each('<p><font>{}</font>')}</td></tr></table>",
    "arc": f"<div id='fusion-app'>{H1}<article class='article-body-wrapper'><p>{A}</p>"
    "<div class='ad-slot'>Chaff</div><p>"
    + B.replace("Nora Quill", "<span class='author-name'>Nora Quill</span>").replace("3 May", "<time>3 May</time>")
    + f"</p><p>{C}</p><div class='newsletter-signup'>{CHAFF}</div><p>{D}</p><p>{E}</p></article></div>",
    "blocks": f"<main><article>{H1}" + each("<div data-component='text-block'><p>{}</p></div>") + f"</article></main>"
    f"<div id='onetrust-consent-sdk'><div id='onetrust-banner-sdk'>{CHAFF}</div></div>",
    "divs": f"<article>{H1}<div class='article-body'>" + each("<div class='paragraph'>{}</div>") + "</div></article>",
    "split": f"<article>{H1}<section><div class='article-body'><p>{A}</p><p>{B}</p></div></section>"
    "<div class='ad-unit'>"
    f"Chaff</div><section><div class='article-body'><p>{C}</p><p>{D}</p><p>{E}</p></div></section></article>",
    "drop capital": f"<article>{H1}<p><span class='dropcap' aria-hidden='true'>T</span>{A[1:]}</p><p>{B}</p>"
    "<blockquote>"
    f"<p>{C}</p></blockquote><ul><li>{D}</li><li>{E}</li></ul></article>",
    "streamed": f"<div id='app'></div><div hidden id='S:0'><article>{H1}{PLAIN}</article></div>",
    "consent wrapper": f"<div class='consent-given cookies-accepted'><div class='caption-style-2'>{PLAIN}</div></div>",
    "opinion": f"{H1}<div class='comment-article'><div class='article-text'>{PLAIN}</div></div>",
    "unclosed menu": f"<nav>{MENU}<div>{H1}{PLAIN}</div>",
    "mail archive": f"{H1}<ul><li><a href=a>Previous chaff</a></ul><pre>"
    + "\n\n".join(paragraph.replace(" the sea", "\nthe sea").replace(" and ", "\nand ") for paragraph in STORY)
    + "</pre>",
    "manual": f"<div class='document'><div role='main'><section>{H1}<p>{A}</p>"
    f"<pre>chaff = 1\nprint(chaff)</pre><p>{B}</p>"
    f"<p>{C}</p><details><p>{D}</p></details><p>{E}</p></section></div></div>",
    "bare": f"<div class='gdpr'>{CHAFF}</div>{H1}{PLAIN}<div class='related'>{TEASERS}</div>",
    "captioned": f"<article>{H1}<div class='photo'><img src=a><div class='caption'>{CHAFF}</div></div>{PLAIN}</article>"
    f"<div class='user-comments'><ul>{COMMENTS}</ul></div>",
    "teasers first": f"<div class='top'><article><h2><a href=a>Chaff</a></h2>{CHAFF}</article></div>"
    f"<article>{H1}{PLAIN}</article>",
}  # fmt: skip


def page(name):
    return f"<!doctype html><html><head><title>{TITLE} | Quay News</title></head><body>{BODIES[name]}</body></html>"
