import pytest

from core.recipes.lemmas import clinical_lemma

UNCHANGED = """left lower upper ground wound cleft liver number matter first third larger worse
further thickening narrowing imaging stranding ascending marked enlarged weighted computed torn
pancreatic pancreatitis pancreas ascites diabetes series pons ards biceps pars dens torus psoas
meninx cava media pylori birads o-rads phyllodes hydrops ossificans graves"""

MERGED = """metastases:metastasis bases:base axes:axis leaves:leaf masses:mass abscesses:abscess
opacities:opacity lucencies:lucency granulomas:granuloma hemangiomas:hemangioma
infiltrates:infiltrate septations:septation findings:finding vertebrae:vertebra
hemivertebrae:hemivertebra bronchi:bronchus rami:ramus hila:hilum foramina:foramen
neuroforamina:neuroforamen apices:apex diverticula:diverticulum criteria:criterion
metaphyses:metaphysis stenoses:stenosis synchondroses:synchondrosis thromboemboli:thromboembolus
hemithoraces:hemithorax micrometastases:micrometastasis phalanges:phalanx teeth:tooth
shows:show showed:show showing:show shown:show measuring:measure seen:see does:do running:run"""


@pytest.mark.parametrize("word", UNCHANGED.split())
def test_words_that_a_general_lemmatiser_spoils_stay(word):
    assert clinical_lemma(word) == word


@pytest.mark.parametrize("pair", MERGED.split())
def test_inflections_merge_with_their_lemma(pair):
    word, lemma = pair.split(":")
    assert clinical_lemma(word) == clinical_lemma(lemma) == lemma
