"""Who is let in, how much they may send, and what can be fetched."""

import pytest

from campaigner.commands.clock import wall_clock
from campaigner.console.app import SECTIONS
from support.campaigns import Campaign
from support.consoles import visiting

ADDRESSES = sorted({(route.path, min(route.methods)) for section in SECTIONS for route in section.ROUTES})


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    root = tmp_path_factory.mktemp("guarded") / "club"
    return Campaign.start(root, "norman-africa", start=str(wall_clock().date()))


@pytest.fixture(scope="module")
def umpire(club):
    with visiting(club.root) as visitor:
        yield visitor


@pytest.fixture(scope="module")
def site(umpire):
    """Stands for a built site, since a build takes seconds."""

    def build(root, out, with_engine):
        out.mkdir(exist_ok=True)
        for name in ("index.html", "map.svg", "own.js", ".campaigner-site"):
            (out / name).write_text("<head></head><body><script>alert(1)</script>")
        if not (out / "link.txt").is_symlink():
            (out / "link.txt").symlink_to(root / ".campaigner-secret")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("campaigner.console.site.build", build)
        assert umpire.post("/console/site") == {"go": ""}
        yield


def test_the_printed_address_is_traded_for_a_cookie_that_scripts_and_other_sites_cannot_use(umpire):
    assert umpire.access.address.startswith("http://127.0.0.1:")
    reply = umpire.get(f"/?token={umpire.access.token}", Cookie=None)
    assert (reply.status, reply.headers["Location"]) == (303, "/console/")
    cookie, *flags = reply.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=strict"} <= set(flags)
    assert umpire.get("/console/start", Cookie=cookie).status == 200


def test_every_address_is_refused_without_the_token(umpire):
    for path, method in [*ADDRESSES, ("/", "GET"), ("/style.css", "GET"), ("/nothing", "DELETE")]:
        assert umpire.send(method, path, Cookie=None).status == 403, path


@pytest.mark.parametrize("token", ["", "wrong", "%C3%A9"])
def test_a_wrong_token_is_refused(umpire, token):
    assert umpire.get(f"/?token={token}", Cookie=None).status == 403
    assert umpire.get("/console/start", Cookie=f"{umpire.access.cookie}={token}").status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_a_foreign_page_is_refused_though_it_has_the_cookie(umpire, headers):
    assert umpire.get("/desk/desk.json", **headers).status == 403
    assert umpire.send("POST", "/console/secret", **headers).status == 403


def test_the_token_does_not_excuse_a_foreign_host(umpire):
    assert umpire.get(f"/?token={umpire.access.token}", Host="elsewhere.example").status == 403


def test_a_change_needs_an_origin(umpire):
    assert umpire.send("POST", "/console/secret", Origin=None).status == 403
    assert umpire.send("POST", "/console/secret").status == 200


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(umpire):
    large = b" " * (2**20 + 1)
    assert umpire.send("POST", "/console/apply", large).status == 413
    assert umpire.send("POST", "/console/apply", iter([large])).status == 413


@pytest.mark.parametrize(
    "path",
    [
        "/.campaigner-secret",
        "/campaign.yaml",
        "/state/position.json",
        "/../club/.campaigner-secret",
        "/%2e%2e/%2e%2e/club/campaign.yaml",
        "/desk/..%2f..%2fcampaign.yaml",
        "/..%5c..%5ccampaign.yaml",
        "/.campaigner-site",
        "/link.txt",
        "/index.html%00",
    ],
)
def test_nothing_outside_the_site_is_served(umpire, site, path):
    assert umpire.get(path).status == 404


def test_a_whole_path_on_disk_is_not_served(umpire, site, club):
    assert umpire.get(f"/{club.root}/campaign.yaml").status == 404


def test_nothing_of_the_campaigns_can_run_as_a_script(umpire, site, club):
    club.write("site/js/clock.js", "alert(1)")
    assert "alert" not in umpire.get("/js/clock.js").text
    own = umpire.get("/own.js").headers
    assert (own["Content-Type"], own["X-Content-Type-Options"]) == ("application/octet-stream", "nosniff")
    assert umpire.get("/map.svg").headers["Content-Security-Policy"].startswith("sandbox;")
    policy = umpire.get("/index.html").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "script-src" not in policy


@pytest.mark.parametrize(
    ("sender", "name"),
    [("..", "a.yaml"), ("nobody", "a.yaml"), ("umpire", "../../campaign.yaml"), ("umpire", "a.yaml\n")],
)
def test_an_order_can_go_only_in_a_senders_folder(umpire, club, sender, name):
    before = club.git("rev-parse", "HEAD")
    assert "errors" in umpire.post("/console/apply", {"sender": sender, "name": name, "text": "order: pause"})
    assert club.git("rev-parse", "HEAD") == before


def test_only_a_campaign_that_is_listed_can_be_opened(umpire, club):
    assert "errors" in umpire.post("/console/open", {"folder": f"../{club.root.parent.name}/club"})
    assert umpire.post("/console/open", {"folder": "club"}) == {"go": "/console/"}


def test_a_page_of_another_campaign_changes_nothing(umpire):
    order = {"sender": "umpire", "name": "a.yaml", "text": "order: pause"}
    assert "another campaign" in umpire.post("/console/apply", order, X_Campaign="another")["errors"][0]


def test_the_secret_is_on_no_page_until_it_is_asked_for(umpire, club):
    secret = (club.root / ".campaigner-secret").read_text().split()[-1]
    for name in ("", "start", "seats", "settings", "settings/file", "rules", "simulate", "github"):
        reply = umpire.get(f"/console/{name}")
        assert reply.status == 200, name
        assert secret not in reply.text
    assert secret in umpire.post("/console/secret")["html"]
