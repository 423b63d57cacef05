"""Checks that every released item of the Rust API is still there, with its signature.

    released_api.py DOCS          fail if a line of released-api.txt is missing from DOCS
    released_api.py DOCS --add    add what is new in DOCS to released-api.txt, for a release

DOCS is the crate's folder in the output of `cargo doc`. The oldest Rust that we support must
have made it, because the pages differ a little from one version of rustdoc to the next.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

RELEASED = Path(__file__).with_name("released-api.txt")

# The box at the top of a page, which shows the item as it is declared.
DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
# The name and the code of a field, of a struct or of an enum variant.
FIELD = re.compile(
    r'<span id="(?:structfield|variant)\.([\w.]+)"[^>]*>.*?<code>(.*?)</code>',
    re.DOTALL,
)
# The name of a variant that is non-exhaustive, and so may gain fields.
OPEN_VARIANT = re.compile(
    r'id="variant\.(\w+)\.fields"><h4>Fields</h4><details class="toggle non-exhaustive"'
)
# The kind and the first line of an `impl` block, a variant, a method, a constant or a type.
HEADER = re.compile(
    r'<section id="(impl|variant|method|tymethod|associatedconstant|associatedtype)[-.]'
    r'.*?<h[34] class="code-header">(.*?)</h[34]>',
    re.DOTALL,
)


def plain_text(markup: str) -> str:
    """The code in `markup` on one line. Parameter names are left out: callers never use them."""
    markup = re.sub(r"<summary.*?</summary>|<a [^>]*tooltip.*?</a>", "", markup)
    code = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    code = " ".join(code.split())
    code = code.replace("( ", "(").replace(", )", ")").rstrip(",")

    if re.search(r"\bfn ", code):
        code = re.sub(r"(\(|, )[a-z_]\w*: ", r"\1", code)
    return code


def declarations(page: str) -> Iterator[str]:
    """The item's own declaration. A body that a later release may add to is left out."""
    code = plain_text(DECLARATION.findall(page)[0])
    may_grow = code.startswith("#[non_exhaustive]") or "/* private fields */" in code
    if not may_grow:
        yield code
        return

    yield re.split(r" \{|\(/\*", code.removeprefix("#[non_exhaustive]"))[0].strip()

    # A variant with named fields may not gain one, unless it is non-exhaustive too.
    open_variants = OPEN_VARIANT.findall(page)
    for name, fields in re.findall(r"[{,] (\w+) (\{[^{}]*\})", code):
        if name not in open_variants:
            yield f"{name} {fields}"


def is_promised(impl: str) -> bool:
    """Whether a program can depend on the `impl` block with this header."""
    # A block without a trait matters only for its bounds, as in `impl<R: Read> BoardReader<R>`.
    if " for " not in impl:
        has_bounds = ":" in impl
        return has_bounds

    # A line such as `impl !Sync for T` may disappear, because gaining an auto trait breaks nobody.
    # `Freeze` may disappear too, because stable Rust cannot name it.
    return not re.search(r" !\w| Freeze for ", impl)


def members(page: str) -> Iterator[str]:
    """The fields, variants, methods and trait implementations on the page of an item."""
    # Every type has the blanket implementations, such as `Into`.
    page = page.split('id="blanket-implementations"')[0]

    for name, markup in FIELD.findall(page):
        variant, _, _ = name.rpartition(".field.")
        yield f"{variant} field {plain_text(markup)}".strip()

    # The trait fixes the signatures inside its `impl`, except for the associated types.
    in_trait_impl = False
    for kind, markup in HEADER.findall(page):
        code = plain_text(markup)
        if kind == "impl":
            in_trait_impl = " for " in code
            if is_promised(code):
                yield code
        elif kind == "associatedtype" or not in_trait_impl:
            yield code


def public_api(docs: Path) -> set[str]:
    """One line for each signature, as in released-api.txt: the item's name, and the code."""
    index = (docs / "all.html").read_text(encoding="utf-8")
    lines = set()
    for link, name in re.findall(
        r'<li><a href="([\w/]+\.\w+\.html)">([\w:]+)</a>', index
    ):
        page = (docs / link).read_text(encoding="utf-8")
        for code in [*declarations(page), *members(page)]:
            lines.add(f"{name}: {code}")
    return lines


def main() -> int:
    current = public_api(Path(sys.argv[1]))
    released = set(RELEASED.read_text(encoding="utf-8").splitlines())

    if "--add" in sys.argv:
        lines = sorted(released | current)
        RELEASED.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return 0

    missing = sorted(released - current)
    for line in missing:
        print(f"released, but now missing or changed: {line}", file=sys.stderr)
    print(
        f"{len(released) - len(missing)} of {len(released)} released signatures are unchanged"
    )
    return 1 if missing or not released else 0


if __name__ == "__main__":
    sys.exit(main())
