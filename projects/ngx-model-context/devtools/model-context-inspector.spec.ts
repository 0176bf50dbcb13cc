import { TestBed } from '@angular/core/testing';
import { provideTools } from 'ngx-model-context';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { ModelContextInspector } from './model-context-inspector';

async function openAdvice(providers, fromOrigins: string[] = []) {
  TestBed.configureTestingModule({ providers });
  const fixture = TestBed.createComponent(ModelContextInspector);
  fixture.componentRef.setInput('fromOrigins', fromOrigins);
  const root: ShadowRoot = fixture.nativeElement.shadowRoot;
  for (const label of ['WebMCP', 'Advice']) {
    await (TestBed.inject(TestAgent, null)?.listTools() ?? fixture.whenStable());
    [...root.querySelectorAll('button')]
      .find((button) => button.textContent.includes(label))!
      .click();
    await fixture.whenStable();
  }
  return root.querySelector('aside')!.textContent;
}

describe('ModelContextInspector', () => {
  it('names the fix where there is no WebMCP', async () => {
    const text = await openAdvice([]);
    expect(text).toMatch(/Support: unsupported.*--enable-features=WebMCP.*withPolyfill/s);
    expect(text).toContain('origin trial token');
  });

  it('reports an insecure entry of fromOrigins, and still lists the tools of the page', async () => {
    const tools = provideTools([{ name: 'ping', description: 'Answers.', execute: () => 'pong' }]);
    const text = await openAdvice([provideModelContextTesting(), tools], ['http://shop.example']);
    expect(text).toContain('1 tool');
    expect(text).toContain('"http://shop.example", which is not a secure origin');
  });
});
