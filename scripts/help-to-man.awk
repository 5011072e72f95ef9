# Turns a tool's --help into its manual page, so that the two cannot drift apart.
#
# usage: lvl-gen --help | awk -v version=0.1.0 -f scripts/help-to-man.awk

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    gsub(/\|/, "|\\:", text) # a long list of choices may break
    return "\\&" text
}

function start_section(title) {
    if (verbatim)
        print ".fi"
    print ".SH \"" toupper(title) "\""
    verbatim = title == "Synopsis" || title == "Examples"
    if (verbatim)
        print ".nf"
    section = title
}

NR == 1 {
    print ".TH " toupper($1) " 1 \"\" \"lvlkit " version "\" \"lvlkit manual\""
    print ".nh"
    print ".ad l"
    start_section("Name")
    print roff($0)
    next
}

/^$/ {
    after_blank = 1
    next
}

after_blank && /^[A-Z][a-z ]*:$/ {
    start_section($0 == "Usage:" ? "Synopsis" : substr($0, 1, length($0) - 1))
    after_blank = 0
    next
}

{
    if (after_blank && section == "Synopsis")
        start_section("Description")
    else if (after_blank)
        print ".PP"
    after_blank = 0

    is_item = !verbatim && /^  [-0-9]/
    sub(/^ +/, "")
    if (!is_item) {
        print roff($0)
        next
    }
    gap = match($0, /  +/)
    print ".TP"
    print "\\fB" roff(gap ? substr($0, 1, gap - 1) : $0) "\\fR"
    if (gap)
        print roff(substr($0, gap + RLENGTH))
}

END {
    start_section("See also")
    print roff("The manual, in " manual ".")
}
