"""The mock forum's pages as a browser gets them: windows-1251, with dice drawn by a script."""

from fightcheck.dice import parse_code, shown_faces

POSTS_ON_A_PAGE = 20

SALTED_DICE = r"""
for (const post of document.querySelectorAll(".post")) {
  const rotated = (number, bits) => (number >> 1) + ((number & 1) << (bits - 1));
  const [id, seconds] = [Number(post.id.slice(1)), post.dataset.posted % 60];
  const content = post.querySelector(".post-content");
  content.innerHTML = content.innerHTML.replace(/\[dice=(\d+)-1:10:(\d+):\]/g, (_, code, bonus) => {
    const start = id + seconds;
    const mixed = (start >> 1) + (start % 2 ? 0 : 2 ** 23) + code / 1936 + rotated(seconds, 22);
    const face = (((mixed ^ rotated(id, 23)) % 2 ** 24) + SKEW) % 10 + 1;
    return `<div class="quote-box"><blockquote><p><b>Игрок кинул 1 куб с 10 гранями.</b></p>
      <p>Результаты броска: (${face})+${bonus}=${face + Number(bonus)}</p></blockquote></div>`;
  });
}
"""


INSERT = """
function insert(text) {
  document.getElementById("main-reply").setRangeText(text);
}
"""


def roll(forum, author, face, bonus, words=""):
    """Posts the code that the salted script draws as this face."""
    post = forum.post(author, "")
    for coded in range(1, 11):
        code = f"[dice={1936 * coded}-1:10:{bonus}:]"
        if shown_faces([parse_code(code)], "salted", post["id"], post["posted"] % 60) == [(face,)]:
            post["message"] = f"<p>{words}</p><p>{code}</p>"
            return
    forum.posts.pop()  # The salt of this post gives no such face, and that of the next will.
    forum.post(author, "<p>Ветер стих.</p>")
    roll(forum, author, face, bonus, words)


def show_topic(forum, footer="", *, form=True, skew=0):
    """`footer` is the admin's «HTML низ». With a `skew`, the dice follow no known scheme."""

    def page(query):
        ids = [str(post["id"]) for post in forum.posts]
        number = int(query.get("p", 1)) - 1
        if "pid" in query:
            number = ids.index(query["pid"]) // POSTS_ON_A_PAGE
        posts = forum.posts[number * POSTS_ON_A_PAGE :][:POSTS_ON_A_PAGE]
        reply = '<form action="/post.php"><textarea id="main-reply"></textarea></form>'
        html = f"""<!doctype html><meta name="viewport" content="width=device-width">
            <link rel="icon" href="data:,"><title>У старой ивы</title>
            <div id="pun-viewtopic"><h1>У старой ивы</h1>
            <div class="topic">{"".join(map(_post, posts))}</div>{reply if form else ""}</div>
            <script>const SKEW = {skew}; {SALTED_DICE} {INSERT}</script>{footer}"""
        return 200, "text/html; charset=windows-1251", html.encode("cp1251")

    forum.pages["/viewtopic.php"] = page


def _post(post):
    return """<div class="post" id="p{id}" data-posted="{posted}">
        <ul><li class="pa-author">{username}</li></ul>
        <div class="post-content" id="p{id}-content">{message}</div></div>""".format_map(post)
